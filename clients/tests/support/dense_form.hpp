// How a dense operand is stored and applied.
#pragma once

#include "common/generic_matrix.hpp"
#include "tests/support/guarded.hpp"

#include <ostream>

namespace tests
{
struct dense_form
{
    rocsparse_order order = rocsparse_order_column;
    rocsparse_operation operation = rocsparse_operation_none;
    int64_t padding = 0; // behind each row or column
    placement place = placement::aligned;
    batching batch{};
};

inline std::ostream& operator<<(std::ostream& out, const dense_form& form)
{
    return out << (form.order == rocsparse_order_row ? "row" : "column") << "-major, operation "
               << form.operation << ", padding " << form.padding
               << (form.place == placement::aligned ? "" : ", misaligned") << ", batch "
               << form.batch.count;
}
} // namespace tests
