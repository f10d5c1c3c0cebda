// How kernels keep many loads of indices in flight, though their width is a run-time value.
#pragma once

#include "core/views.hpp"
#include "platform/platform.hpp"

namespace rocsparse::product
{

// Calls use(const J*). One branch then serves many loads.
template <class Use>
DEVICE void with_indices(index_array indices, Use use)
{
    if(indices.is_wide)
        use(indices.as<const int64_t>());
    else
        use(indices.as<const int32_t>());
}

// An index that is on its way: nothing waits for the load until a window gives its value.
struct pending_index
{
    uint32_t low = 0;
    uint32_t high = 0;
};

// The indices from some entry on. A narrow one below 0 comes out above INT32_MAX.
class index_window
{
public:
    DEVICE index_window(index_array array, int64_t first) : index_window(array, 0, first) {}

    // For the member of a batch that starts so many elements into the array.
    DEVICE index_window(index_array array, int64_t member, int64_t first)
        : step_(array.stride << array.is_wide),
          start_(array.as<const uint32_t>() + ((member << array.is_wide) + first * step_)),
          is_wide_(array.is_wide), base_(array.base)
    {
    }

    template <class Place>
    DEVICE pending_index load(Place place) const
    {
        const uint32_t* words = start_ + place * step_;
        return {words[0], is_wide_ ? words[1] : 0};
    }

    // For an index that no other thread reads.
    template <class Place>
    DEVICE pending_index load_once(Place place) const
    {
        const uint32_t* words = start_ + place * step_;
        return {platform::load_streaming(words),
                is_wide_ ? platform::load_streaming(words + 1) : 0};
    }

    DEVICE int64_t value(pending_index index) const
    {
        return static_cast<int64_t>((uint64_t{index.high} << 32 | index.low) - base_);
    }

    template <class Place>
    DEVICE int64_t operator[](Place place) const
    {
        return value(load(place));
    }

private:
    int step_;
    const uint32_t* start_;
    bool is_wide_;
    int base_;
};

} // namespace rocsparse::product
