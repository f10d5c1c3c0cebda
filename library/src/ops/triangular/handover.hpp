// How the values of nodes pass between tiles, and between the waves of one.
#pragma once

#include "device/sync.hpp"
#include "ops/triangular/tiles.hpp"

namespace rocsparse::triangular
{

// Polls the values that other tiles have yet to deliver to place(operand). Returns whether all are
// there now.
template <int Terms, class I, class Place, class Value>
DEVICE bool poll_missing(const I (&operands)[Terms], Place place, Value (&values)[Terms])
{
    UNROLL
    for(int k = 0; k < Terms; ++k)
        if(!sync::arrived(values[k]))
            values[k] = sync::peek(place(operands[k]));
    bool all = true;
    UNROLL
    for(const Value& value : values)
        all &= sync::arrived(value);
    return all;
}

// How many of its tile's barriers a wave has passed at its first step, and at its last. The whole
// wave constructs it together.
struct wave_barriers
{
    int at_first_step;
    int at_last_step;

    DEVICE explicit wave_barriers(lane_timing timing)
        : at_first_step(wave::uniform<int>(timing.barriers_before)),
          at_last_step(at_first_step + wave::count(wave::ballot(timing.after_barrier)))
    {
    }

    // How many more it passes before it publishes, of `total`. The next step should not wait for
    // the publishing. But the first barrier waits for other tiles, so no result may be held back
    // behind it.
    DEVICE int before_publishing(int total) const
    {
        return at_last_step > 0 && at_last_step < total;
    }
};

} // namespace rocsparse::triangular
