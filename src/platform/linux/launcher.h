// The source of keepers: a process forked while Cirno is still small and has one thread.
#pragma once

#include <mutex>
#include <vector>

#include "platform/linux/descriptor.h"

namespace cirno::platform {

class Launcher {
 public:
  Launcher();
  // Waits until the launcher and every keeper have gone.
  ~Launcher();

  // The socket of a keeper that is free. Closing it ends the keeper; giving it back saves a fork.
  OwnedDescriptor take_keeper();
  void give_back(OwnedDescriptor keeper);

 private:
  pid_t process_;
  OwnedDescriptor socket_;
  std::mutex mutex_;
  std::vector<OwnedDescriptor> free_keepers_;
};

}  // namespace cirno::platform
