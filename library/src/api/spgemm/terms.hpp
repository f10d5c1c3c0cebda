#pragma once

namespace rocsparse
{

// Which terms alpha A B + beta D has: those whose scalars the latest buffer_size stage was given.
struct product_terms
{
    bool are_known = false;
    bool product = false;
    bool sum = false;
    // D is C itself, and had no entries when C was counted. So it has none until C gets columns.
    bool sum_is_unset = false;

    static product_terms given(const void* alpha, const void* beta, bool sum_is_unset = false)
    {
        return {true, alpha != nullptr, beta != nullptr, sum_is_unset};
    }
};

} // namespace rocsparse
