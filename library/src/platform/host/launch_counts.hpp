// What the emulator remembers of the kernels that were launched.
#pragma once

namespace hip_emulator
{

void count_launch(const char* name);

} // namespace hip_emulator
