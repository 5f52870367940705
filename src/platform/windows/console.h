#pragma once

namespace cirno::platform {

// From now on, Ctrl-C and closing the console set interrupted().
void catch_interrupts();

}  // namespace cirno::platform
