// What the entries of sparse products and sums share.
#pragma once

#include "api/bench_log.hpp"
#include "api/entry.hpp"
#include "core/descriptors.hpp"

namespace rocsparse
{

// A CSR or BSR matrix, as the caller gave it. In BSR its sizes count blocks.
struct sparse_operand
{
    const _rocsparse_mat_descr* descr;
    int64_t rows;
    int64_t columns;
    int64_t entries; // negative for a result whose count the call is not told
    const void* offsets;
    const void* indices = nullptr;
    const void* values = nullptr;

    static constexpr int64_t untold = -1;

    bool is_empty() const { return rows == 0 || columns == 0 || entries == 0; }

    void require_arrays(bool with_values, const char* name) const
    {
        if(!offsets || !indices || (with_values && !values))
            throw error(rocsparse_status_invalid_pointer,
                        std::string("an array of ") + name + " is null");
    }

    // Whether a result has anything to be written. Blocks if only its offsets can tell whether a
    // null array is a fault.
    bool has_room(const context& on, bool with_values) const
    {
        const bool lacks_arrays = !indices || (with_values && !values);
        const auto* const ends = static_cast<const rocsparse_int*>(offsets);
        if(is_empty()
           || (entries == untold && lacks_arrays && ends && on.read(ends) == on.read(ends + rows)))
            return false;
        require_arrays(with_values, "C");
        return true;
    }

    template <class I, class J>
    csr_pattern<I, J> pattern() const
    {
        return {static_cast<J>(rows),           static_cast<J>(columns),
                static_cast<I>(entries),        static_cast<const I*>(offsets),
                static_cast<const J*>(indices), descr->base};
    }
};

struct block_layout
{
    int64_t dim = 1;
    rocsparse_direction direction = rocsparse_direction_row;

    bench_log log(bench_log command) const
    {
        return dim == 1 ? command : command.flag("--blockdim", dim).flag("--direction", direction);
    }
};

inline void require_count_fits(int64_t count)
{
    require(count >= 0, rocsparse_status_invalid_size,
            "the result has more entries than its offsets can count");
}

} // namespace rocsparse
