// The source of keepers: a process forked while Cirno is still small and has one thread.
#pragma once

#include <mutex>
#include <vector>

#include "process/posix/descriptor.h"

namespace cirno::process {

class Launcher {
 public:
  Launcher();
  // Waits until the launcher and every keeper have gone.
  ~Launcher();

  // The socket of a keeper that is free. Closing it ends the keeper; giving it back saves a fork.
  Descriptor take_keeper();
  void give_back(Descriptor keeper);

 private:
  pid_t process_;
  Descriptor socket_;
  std::mutex mutex_;
  std::vector<Descriptor> free_keepers_;
};

}  // namespace cirno::process
