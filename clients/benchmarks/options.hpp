// What the command line asks for.
#pragma once

#include "common/generic_matrix.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bench
{
struct options
{
    std::vector<std::string> functions;
    std::vector<std::string> cases;
    std::vector<char> precisions;

    // The matrices. With none of these, one is drawn at random.
    std::vector<std::string> files;
    std::vector<std::string> generated;
    std::optional<std::array<int32_t, 3>> grid;
    std::vector<std::string> suites;
    std::string suite; // all of them, with commas
    std::string matrices_dir;
    bool dominant = false;

    int32_t m = 128;
    std::optional<int32_t> n;
    std::optional<int32_t> nnz;
    std::vector<int32_t> k;

    double alpha = 1;
    double alpha_imaginary = 0;
    double beta = 0;
    double beta_imaginary = 0;
    rocsparse_operation transpose_a = rocsparse_operation_none;
    rocsparse_operation transpose_b = rocsparse_operation_none;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_diag_type diag = rocsparse_diag_type_non_unit;
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_storage_mode storage = rocsparse_storage_mode_sorted;
    rocsparse_analysis_policy analysis_policy = rocsparse_analysis_policy_reuse;

    // For the generic routines. A case finds its own format and orders in its context.
    std::vector<rocsparse_format> formats;
    std::optional<rocsparse_order> order;
    std::optional<rocsparse_order> order_b;
    std::optional<rocsparse_order> order_c;
    clients::index_width index_width = clients::index_width::i32_i32;
    int32_t batch_count = 1;
    bool preprocess = true;

    // For the dense routines.
    std::optional<int32_t> lda;
    int32_t incx = 1;

    bool once = false;
    int iterations = 10;
    bool may_stop_early = true;
    bool verify = false;
    bool compare = false;
    int device = 0;

    std::string rhs_file;
    std::string output_file;
    std::string json_file;

    std::vector<std::string> given_flags; // by their long names, without the dashes

    [[nodiscard]] bool names_matrices() const
    {
        return !files.empty() || !generated.empty() || grid || !suite.empty();
    }
};

// How the flags spell these values.
inline std::string spelling(rocsparse_operation operation)
{
    if(operation == rocsparse_operation_none)
        return "N";
    return operation == rocsparse_operation_transpose ? "T" : "C";
}
inline std::string spelling(rocsparse_fill_mode fill)
{
    return fill == rocsparse_fill_mode_lower ? "L" : "U";
}
inline std::string spelling(rocsparse_diag_type diag)
{
    return diag == rocsparse_diag_type_unit ? "U" : "N";
}
inline std::string spelling(rocsparse_index_base base)
{
    return base == rocsparse_index_base_one ? "1" : "0";
}
inline std::string spelling(rocsparse_storage_mode storage)
{
    return storage == rocsparse_storage_mode_unsorted ? "1" : "0";
}
inline std::string spelling(rocsparse_analysis_policy policy)
{
    return policy == rocsparse_analysis_policy_force ? "F" : "R";
}
inline std::string spelling(rocsparse_format format)
{
    return clients::format_name(format);
}
inline std::string spelling(rocsparse_order order)
{
    return order == rocsparse_order_row ? "row" : "column";
}
inline std::string spelling(clients::index_width width)
{
    return {"smd"[static_cast<int>(width)]};
}

// Gives nothing once it has answered --help. Throws input_error for a bad flag.
std::optional<options> parse_command_line(int argc, const char* const* argv);
} // namespace bench
