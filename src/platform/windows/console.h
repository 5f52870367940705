#pragma once

namespace cirno::os {

// From now on, Ctrl-C and closing the console set interrupted().
void catch_interrupts();

}  // namespace cirno::os
