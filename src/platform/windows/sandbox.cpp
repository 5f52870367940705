#include "platform/sandbox.h"

#include "base/message.h"

namespace cirno::platform {

std::unique_ptr<Sandbox> make_sandbox(const SandboxRules& /*rules*/) {
  throw Error(tr("Cirno has no sandbox on Windows", "Cirno 在 Windows 上没有沙箱"));
}

}  // namespace cirno::platform
