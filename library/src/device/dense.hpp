// How kernels reach the rows of a batch of dense matrices: a row is located once, and then read or
// written by the numbers of its packs. Values are stored as T and widened to the type of the sums.
//
// An Operand has a `view` with data, columns and strides, a `batch_stride` and `is_packed()`.
#pragma once

#include "device/arithmetic.hpp"
#include "device/pack.hpp"

#include <cstdint>

namespace rocsparse::dense
{

template <class Sum, class T>
DEVICE Sum widen(bool conjugate, T value)
{
    return conjugate_if(conjugate, static_cast<Sum>(value));
}

// For rows that are aligned packs. Counting those in 32 bits saves registers and instructions.
template <class T, class Pack = pack<T>>
struct packed_reader
{
    using value = T;
    using offset = std::uint32_t;

    const Pack* packs;
    offset batch_stride;
    offset row_stride;

    template <class Operand>
    explicit packed_reader(const Operand& operand)
        : packs(reinterpret_cast<const Pack*>(operand.view.data)),
          batch_stride(static_cast<offset>(operand.batch_stride / Pack::size)),
          row_stride(static_cast<offset>(operand.view.row_stride / Pack::size))
    {
    }

    DEVICE offset locate(unsigned member, std::int64_t row) const
    {
        return member * batch_stride + static_cast<offset>(row) * row_stride;
    }

    // `further` is a constant, which costs no instruction.
    DEVICE Pack read(offset row, offset number, int further = 0) const
    {
        return platform::load_early(packs + (row + number) + further);
    }
};

// For any matrices. T is const in a reader.
template <class T>
struct strided_rows
{
    using offset = std::int64_t;

    T* data;
    std::int64_t columns;
    std::int64_t batch_stride;
    std::int64_t row_stride;
    std::int64_t column_stride;
    bool is_packed;

    template <class Operand>
    explicit strided_rows(const Operand& operand)
        : data(operand.view.data), columns(operand.view.columns),
          batch_stride(operand.batch_stride), row_stride(operand.view.row_stride),
          column_stride(operand.view.column_stride), is_packed(operand.is_packed())
    {
    }

    DEVICE offset locate(unsigned member, std::int64_t row) const
    {
        return member * batch_stride + row * row_stride;
    }
};

template <class T, class Pack = pack<T>>
struct strided_reader : strided_rows<const T>
{
    using value = T;
    using strided_rows<const T>::strided_rows;

    // With zeros past the end of the row.
    DEVICE Pack read(std::int64_t row, std::int64_t number, int further = 0) const
    {
        const std::int64_t first = (number + further) * Pack::size;
        const T* element = this->data + row + first * this->column_stride;
        if(this->is_packed)
            return *reinterpret_cast<const Pack*>(element);
        Pack values{};
        UNROLL
        for(int k = 0; k < Pack::size; ++k)
            if(first + k < this->columns)
                values.set(k, element[k * this->column_stride]);
        return values;
    }
};

// Stores alpha sums + beta old, rounded once. With beta = 0 it does not read.
template <class Sum, class T, int Size>
DEVICE void update_pack(pack<T, Size>* target, Sum alpha, const pack<Sum>& sums, Sum beta)
{
    pack<T, Size> values{};
    if(beta != Sum(0))
        values = *target;
    UNROLL
    for(int k = 0; k < Size; ++k)
        values.set(k, T(multiply_add(beta, static_cast<Sum>(values.of[k]), alpha * sums.of[k])));
    platform::store_streaming(target, values);
}

// The writers take a pack of sums, and update a row with them as far as it goes.

template <class T>
struct packed_writer : packed_reader<T, summed_pack<T>>
{
    std::uint32_t row_packs;

    template <class Operand>
    explicit packed_writer(const Operand& operand)
        : packed_reader<T, summed_pack<T>>(operand),
          row_packs(static_cast<std::uint32_t>(operand.view.columns / summed_pack<T>::size))
    {
    }

    template <class Sum>
    DEVICE void write(std::uint32_t row, std::uint32_t number, Sum alpha, const pack<Sum>& sums,
                      Sum beta) const
    {
        if(number < row_packs)
            update_pack(const_cast<summed_pack<T>*>(this->packs) + (row + number), alpha, sums,
                        beta);
    }
};

template <class T>
struct strided_writer : strided_rows<T>
{
    using strided_rows<T>::strided_rows;

    template <class Sum>
    DEVICE void write(std::int64_t row, std::int64_t number, Sum alpha, const pack<Sum>& sums,
                      Sum beta) const
    {
        constexpr int size = pack<Sum>::size;
        const std::int64_t first = number * size;
        const auto count = static_cast<int>(smaller<std::int64_t>(this->columns - first, size));
        T* element = this->data + row + first * this->column_stride;
        if(this->is_packed)
        {
            if(count > 0)
                update_pack(reinterpret_cast<summed_pack<T>*>(element), alpha, sums, beta);
            return;
        }
        T old[size] = {};
        if(beta != Sum(0))
        {
            UNROLL
            for(int k = 0; k < size; ++k)
                if(k < count)
                    old[k] = element[k * this->column_stride];
        }
        UNROLL
        for(int k = 0; k < size; ++k)
            if(k < count)
                element[k * this->column_stride] = static_cast<T>(
                    multiply_add(beta, static_cast<Sum>(old[k]), alpha * sums.of[k]));
    }
};

} // namespace rocsparse::dense
