// The source of keepers: a process forked while Cirno is still small and has one thread.
#pragma once

#include <mutex>
#include <vector>

#include "platform/linux/keepers.h"

namespace cirno::platform {

class Launcher final : public Keepers {
 public:
  Launcher();
  // Waits until the launcher and every keeper have gone.
  ~Launcher() override;

  OwnedDescriptor take_keeper() override;
  void give_back(OwnedDescriptor keeper) override;
  std::vector<std::string_view> environment() const override;

 private:
  pid_t process_;
  OwnedDescriptor socket_;
  std::mutex mutex_;
  std::vector<OwnedDescriptor> free_keepers_;
};

}  // namespace cirno::platform
