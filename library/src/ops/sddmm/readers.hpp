// How the core reads a factor: a row is located once, then read by the numbers of its packs.
#pragma once

#include "device/pack.hpp"
#include "ops/sddmm/sddmm.hpp"
#include "platform/platform.hpp"

namespace rocsparse::sddmm
{

// For rows that are aligned packs. Counting those in 32 bits saves many registers.
template <class T>
struct packed_reader
{
    using offset = uint32_t;

    const pack<T>* packs;
    offset batch_stride;
    offset row_stride;

    static bool can_read(const factor<T>& operand, int64_t batches)
    {
        const int64_t extent = (batches - 1) * operand.batch_stride
                               + operand.view.rows * operand.view.row_stride + operand.view.columns;
        return operand.is_packed() && extent / pack<T>::size <= UINT32_MAX;
    }

    explicit packed_reader(const factor<T>& operand)
        : packs(reinterpret_cast<const pack<T>*>(operand.view.data)),
          batch_stride(static_cast<offset>(operand.batch_stride / pack<T>::size)),
          row_stride(static_cast<offset>(operand.view.row_stride / pack<T>::size))
    {
    }

    DEVICE offset locate(unsigned batch, int64_t row) const
    {
        return batch * batch_stride + static_cast<offset>(row) * row_stride;
    }

    // `further` is a constant, which costs no instruction.
    DEVICE pack<T> read(offset row, offset number, int further = 0) const
    {
        return platform::load_early(packs + (row + number) + further);
    }
};

// For any factor, with zeros past the end of a row.
template <class T>
struct strided_reader
{
    using offset = int64_t;

    factor<T> operand;
    bool packed;

    explicit strided_reader(const factor<T>& operand)
        : operand(operand), packed(operand.is_packed())
    {
    }

    DEVICE offset locate(unsigned batch, int64_t row) const
    {
        return batch * operand.batch_stride + row * operand.view.row_stride;
    }

    DEVICE pack<T> read(offset row, offset number, int further = 0) const
    {
        const int64_t first = (number + further) * pack<T>::size;
        const T* element = operand.view.data + row + first * operand.view.column_stride;
        if(packed)
            return *reinterpret_cast<const pack<T>*>(element);
        pack<T> values{};
        UNROLL
        for(int k = 0; k < pack<T>::size; ++k)
            if(first + k < operand.view.columns)
                values.of[k] = element[k * operand.view.column_stride];
        return values;
    }
};

} // namespace rocsparse::sddmm
