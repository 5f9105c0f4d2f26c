// If the main loop ever hangs, lets go of every pin and starts the sketch again.
#pragma once

namespace watchdog {

void start();
void feed();

}  // namespace watchdog
