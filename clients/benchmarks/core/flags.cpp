#include "benchmarks/core/flags.hpp"

namespace bench::flags
{
namespace
{
constexpr const char* operation = "Operation";
constexpr const char* matrix = "Matrix";
constexpr const char* generic = "Generic routines";
constexpr const char* blocks = "Blocks";

constexpr flag_spec choice(const char* names, const char* group, const char* help,
                           const char* usual, const char* choices)
{
    return {names, group, help, usual, arity::one, choices};
}

constexpr flag_spec operation_on(const char* names, const char* help)
{
    return {names, operation, help, "N", arity::one, "N|T|C", false, rocsparse_operation_none};
}

constexpr flag_spec order_of(const char* names, const char* help)
{
    return {names, generic, help, "column", arity::one, "row|column", true};
}

constexpr flag_spec block_size(const char* names, const char* help)
{
    return {.names = names, .group = blocks, .help = help, .usual = "2", .lowest = 1};
}
} // namespace

const flag<std::string> precision({"-r,--precision", operation, "Value types", "s", arity::list,
                                   "s|d|c|z|h|b"});
const flag<int32_t> k({"-k,--sizek", operation, "Dense columns, or inner dimensions", "128",
                       arity::list});
const flag<double> alpha({"--alpha", operation, "The scalar alpha", "1"});
const flag<double> alpha_imaginary({"--alphai", operation, "Its imaginary part", "0"});
const flag<double> beta({"--beta", operation, "The scalar beta", "0"});
const flag<double> beta_imaginary({"--betai", operation, "Its imaginary part", "0"});
const flag<rocsparse_operation> transpose_a(operation_on("--transposeA", "Operation on A"));
const flag<rocsparse_operation> transpose_b(operation_on("--transposeB", "Operation on B"));
const flag<rocsparse_fill_mode> fill(choice("--uplo", operation, "Lower or upper triangle", "L",
                                            "L|U"));
const flag<rocsparse_diag_type> diag(choice("--diag", operation, "Non-unit or unit diagonal", "N",
                                            "N|U"));
const flag<rocsparse_matrix_type>
    matrix_type({"--matrix_type", operation, "All but general take the triangle of --uplo",
                 "general", arity::one, "general|symmetric|hermitian|triangular", true});
const flag<rocsparse_index_base> base(choice("--indexbaseA", operation, "Index base", "0", "0|1"));
const flag<rocsparse_index_base> base_b(choice("--indexbaseB", operation,
                                               "That of B, or of a conversion's result (as A)",
                                               nullptr, "0|1"));
const flag<rocsparse_index_base> base_c(choice("--indexbaseC", operation, "That of C (as A)",
                                               nullptr, "0|1"));
const flag<rocsparse_index_base> base_d(choice("--indexbaseD", operation, "That of D (as A)",
                                               nullptr, "0|1"));
const flag<bool> symbolic(choice("--action", operation,
                                 "Transpose with the values (0) or without (1)", "0", "0|1"));
const flag<rocsparse_analysis_policy>
    analysis_policy(choice("--apolicy", operation, "Analysis policy: reuse or force", "R", "R|F"));
const flag<bool> preprocess(choice("--preprocess", operation, "Preprocess for SDDMM and csrmv", "1",
                                   "0|1"));
const flag<bool> once({"--once", operation, "Time a bare call: nothing is analysed beforehand",
                       nullptr, arity::none});
const flag<std::string> rhs({.names = "--rhs",
                             .group = operation,
                             .help = "The dense operand, as a Matrix Market file (random)",
                             .names_operand_file = true});
const flag<std::string> output({"--output", operation,
                                "Write the result as a Matrix Market array"});

const flag<int32_t> m({"-m,--sizem", matrix, "Rows of a random matrix", "128"});
const flag<int32_t> n({"-n,--sizen", matrix, "Its columns (m); with any other matrix, as -k"});
const flag<int32_t> nnz({"-z,--sizennz", matrix, "Its entries (8 a row)"});
const flag<bool> dominant({"--dominant", matrix,
                           "Use the pattern of A + A^T + I, with diagonally dominant values",
                           nullptr, arity::none});

const flag<rocsparse_format> format({"--format,--formatA", generic, "Sparse formats", "coo",
                                     arity::list, "coo|coo_aos|csr|csc|ell|bell|bsr", true});
const flag<rocsparse_format>
    format_b({"--formatB", generic,
              "That of sparse_to_sparse's target (csr); else as --format, if that is not given",
              nullptr, arity::list, "coo|coo_aos|csr|csc|ell|bell|bsr", true});
const flag<rocsparse_order> order(order_of("--order", "Order of a dense A"));
const flag<rocsparse_order> order_b(order_of("--orderB", "Order of a dense B"));
const flag<rocsparse_order> order_c(order_of("--orderC", "Order of a dense C"));
const flag<clients::index_width> index_width(
    choice("--indextype", generic,
           "Bits of offsets and indices: 32 and 32, 64 and 32, or 64 and 64", "s", "s|m|d"));
const flag<int32_t> batch_count({.names = "--batch_count",
                                 .group = generic,
                                 .help = "Members of a strided batch",
                                 .usual = "1",
                                 .lowest = 1});

const flag<rocsparse_direction> direction(
    choice("--direction", blocks,
           "Blocks are stored, and nnz counts, by rows (0) or by columns (1)", "0", "0|1"));
const flag<int32_t> block_dim(block_size("--blockdim", "Rows and columns of a square block"));
const flag<int32_t> block_rows(block_size("--row-blockdimA", "Rows of a general block"));
const flag<int32_t> block_columns(block_size("--col-blockdimA", "Its columns"));
} // namespace bench::flags
