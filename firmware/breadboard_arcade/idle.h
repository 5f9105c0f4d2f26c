// Sleeps between jobs, which saves power on a board and most of a core on an emulator.
#pragma once

namespace idle {

// Returns within about a millisecond, or sooner for a byte or a press.
void untilNeeded();

}  // namespace idle
