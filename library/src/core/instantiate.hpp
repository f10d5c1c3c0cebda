// Explicit instantiations of a function template, which do not repeat its signature. Further
// template arguments go after those of the list.
#pragma once

// clang-format off
#define INSTANTIATE(f, ...) template decltype(f<__VA_ARGS__>) f<__VA_ARGS__>;

#define INSTANTIATE_ROW(f, T, ...) INSTANTIATE(f, T)
#define INSTANTIATE_FOR_VALUES(f) FLOATING_TYPES(INSTANTIATE_ROW, f)

#define INSTANTIATE_FOR_INDICES(f, ...)                                                            \
    INSTANTIATE(f, int32_t, __VA_ARGS__) INSTANTIATE(f, int64_t, __VA_ARGS__)
#define INSTANTIATE_INDEXED_ROW(f, T, ...) INSTANTIATE_FOR_INDICES(f, T)
#define INSTANTIATE_FOR_INDICES_AND_VALUES(f) FLOATING_TYPES(INSTANTIATE_INDEXED_ROW, f)

#define INSTANTIATE_FOR_INDEX_PAIRS(f, ...)                                                        \
    INSTANTIATE(f, int32_t, int32_t __VA_OPT__(, ) __VA_ARGS__)                                    \
    INSTANTIATE(f, int64_t, int32_t __VA_OPT__(, ) __VA_ARGS__)                                    \
    INSTANTIATE(f, int64_t, int64_t __VA_OPT__(, ) __VA_ARGS__)
#define INSTANTIATE_PAIRED_ROW(f, T, ...) INSTANTIATE_FOR_INDEX_PAIRS(f, T)
#define INSTANTIATE_FOR_INDEX_PAIRS_AND_VALUES(f) FLOATING_TYPES(INSTANTIATE_PAIRED_ROW, f)

// For CSR, COO and ELL.
#define INSTANTIATE_FOR_PATTERNS(f, ...)                                                           \
    INSTANTIATE(f, csr_pattern<int32_t, int32_t> __VA_OPT__(, ) __VA_ARGS__)                       \
    INSTANTIATE(f, csr_pattern<int64_t, int32_t> __VA_OPT__(, ) __VA_ARGS__)                       \
    INSTANTIATE(f, csr_pattern<int64_t, int64_t> __VA_OPT__(, ) __VA_ARGS__)                       \
    INSTANTIATE(f, coo_pattern<int32_t> __VA_OPT__(, ) __VA_ARGS__)                                \
    INSTANTIATE(f, coo_pattern<int64_t> __VA_OPT__(, ) __VA_ARGS__)                                \
    INSTANTIATE(f, ell_pattern<int32_t> __VA_OPT__(, ) __VA_ARGS__)                                \
    INSTANTIATE(f, ell_pattern<int64_t> __VA_OPT__(, ) __VA_ARGS__)
// clang-format on
