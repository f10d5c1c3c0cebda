// What the entries of the conversions of blocks share.
#pragma once

#include "api/convert/conversion.hpp"
#include "ops/convert/blocks.hpp"

#include <cstring>

namespace rocsparse
{

struct block_shape
{
    rocsparse_int height = 1;
    rocsparse_int width = 1;
    rocsparse_direction direction = rocsparse_direction_row;
};

// The arguments that give the shape of general blocks.
#define BLOCK_DIMS at_least(row_block_dim, 1), at_least(col_block_dim, 1)

// The matrix that a conversion reads. Its indices are null if it is known to have no blocks.
inline convert::block_pattern source_blocks(const context& on, const _rocsparse_mat_descr& descr,
                                            rocsparse_int rows, rocsparse_int columns,
                                            const rocsparse_int* offsets,
                                            const rocsparse_int* indices, block_shape shape = {})
{
    const bool has_room = rows > 0 && columns > 0;
    const convert::block_pattern source{
        {rows, columns, 0, offsets, has_room ? indices : nullptr, sorted_base(descr)},
        shape.height,
        shape.width,
        shape.direction};
    require(source.rows() <= INT32_MAX && source.columns() <= INT32_MAX,
            rocsparse_status_invalid_size, "the expanded matrix exceeds rocsparse_int");
    if(has_room && offsets && !indices)
        require_empty_rows(on, offsets, rows);
    return source;
}

// The start of a conversion's line. `shape` is that of its first matrix with blocks.
template <class T>
bench_log log_blocks(const _rocsparse_handle& handle, const char* name, block_shape shape,
                     int source_base, int target_base)
{
    bench_log line(handle, routine_of(name), precision_letter<T>);
    line.matrix().flag("--direction", shape.direction);
    if(std::strstr(name, "gebsr"))
        line.flag("--row-blockdimA", shape.height).flag("--col-blockdimA", shape.width);
    else
        line.flag("--blockdim", shape.height);
    return line.flag("--indexbaseA", source_base).flag("--indexbaseB", target_base);
}

} // namespace rocsparse
