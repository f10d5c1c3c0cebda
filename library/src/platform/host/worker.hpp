#pragma once

#include "grid.hpp"

namespace hip_emulator
{

// Runs blocks of the grid on the calling OS thread, until none is left or the kernel faults.
void work_on(grid& run) noexcept;

} // namespace hip_emulator
