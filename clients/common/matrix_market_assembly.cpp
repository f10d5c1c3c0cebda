#include "common/matrix_market_assembly.hpp"

#include <utility>

namespace clients::matrix_market
{
namespace
{
// Entries in the file's order, but apart for each band of rows, so that sorting a shuffled file
// stays in the cache.
template <typename Entry>
struct entry_list
{
    static constexpr int32_t band_rows = 1 << 12;

    std::vector<std::vector<Entry>> bands;
    size_t size = 0;

    explicit entry_list(int32_t rows) : bands(rows / band_rows + 1) {}

    void add(const Entry& item)
    {
        std::vector<Entry>& band = bands[item.row / band_rows];
        band.push_back(item);
        __builtin_prefetch(band.data() + std::min(band.size() + 8, band.capacity()), 1);
        ++size;
    }
};

// An entry from above the diagonal of a file with a symmetry, moved to its place below.
template <typename W>
struct upper_entry : entry<W>
{
    int64_t line;
};

template <typename W>
using upper_list = entry_list<upper_entry<W>>;

template <typename W>
W as(std::complex<double> value)
{
    if constexpr(std::is_same_v<W, double>)
        return value.real();
    else
        return value;
}

template <typename W>
entry<W> mirrored(const entry<W>& stored, symmetry_kind symmetry)
{
    if(symmetry == symmetry_kind::hermitian)
        return {stored.col, stored.row, as<W>(std::conj(stored.value))};
    return {stored.col, stored.row, symmetry == symmetry_kind::skew ? -stored.value : stored.value};
}

bool same_value(std::complex<double> a, std::complex<double> b)
{
    const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    return same(a.real(), b.real()) && same(a.imag(), b.imag());
}

template <typename Real>
bool is_finite_as(std::complex<double> value)
{
    return std::isfinite(static_cast<Real>(value.real()))
           && std::isfinite(static_cast<Real>(value.imag()));
}

std::string position(int32_t row, int32_t col)
{
    return "(" + std::to_string(row + 1) + ", " + std::to_string(col + 1) + ")";
}

template <typename W>
csr_matrix<W> without_entries(const file_header& header)
{
    return {{header.rows, header.cols, host_vector<int32_t>(header.rows + 1, 0), {}}, {}};
}

template <typename W>
void reserve(csr_matrix<W>& matrix, size_t entries)
{
    matrix.col_ind.reserve(entries);
    matrix.values.reserve(entries);
}

template <typename W>
void append(csr_matrix<W>& matrix, int32_t col, W value)
{
    matrix.col_ind.push_back(col);
    matrix.values.push_back(value);
}

template <typename W>
void add_duplicate(const parser& file, W& sum, const entry<W>& duplicate)
{
    const auto is_finite = file.single_precision() ? is_finite_as<float> : is_finite_as<double>;
    if(is_finite(sum) && is_finite(duplicate.value) && !is_finite(sum + duplicate.value))
        file.fail_at_sizes("the entries at " + position(duplicate.row, duplicate.col)
                           + " add up to a value too large for the precision");
    sum += duplicate.value;
}

// Stable. For a short row, std::stable_sort's allocation would cost more than the sorting.
template <typename W>
void sort_by_column(entry<W>* first, entry<W>* last)
{
    constexpr int short_row = 32;
    const auto before = [](const entry<W>& a, const entry<W>& b) { return a.col < b.col; };
    entry<W>* next = std::is_sorted_until(first, last, before);
    if(next != last && last - first > short_row)
        return std::stable_sort(first, last, before);
    for(; next != last; ++next)
        for(entry<W>* at = next; at != first && before(*at, at[-1]); --at)
            std::swap(*at, at[-1]);
}

// Sorts the entries by column and adds up duplicates, in the file's order.
template <typename W>
void append_row(const parser& file, csr_matrix<W>& matrix, entry<W>* first, entry<W>* last)
{
    sort_by_column(first, last);
    for(const entry<W>* item = first; item != last; ++item)
        if(item != first && item->col == matrix.col_ind.back())
            add_duplicate(file, matrix.values.back(), *item);
        else
            append(matrix, item->col, item->value);
}

template <typename W, typename Entry>
csr_matrix<W> compressed(const parser& file, const entry_list<Entry>& entries)
{
    csr_matrix<W> matrix = without_entries<W>(file.header());
    reserve(matrix, entries.size);
    // ends[row] moves from the row's start in its band to its end there, and then in the matrix.
    int32_t* const ends = matrix.row_ptr.data() + 1;
    int32_t row = 0;
    for(const std::vector<Entry>& band : entries.bands)
    {
        const int32_t band_end = row + std::min(entries.band_rows, matrix.rows - row);
        for(const entry<W>& item : band)
            ++ends[item.row];
        std::exclusive_scan(ends + row, ends + band_end, ends + row, 0);
        host_vector<entry<W>> by_row(band.size());
        for(const entry<W>& item : band)
            by_row[ends[item.row]++] = item;

        for(int32_t start = 0; row < band_end; ++row)
        {
            append_row(file, matrix, by_row.data() + start, by_row.data() + ends[row]);
            start = std::exchange(ends[row], matrix.nnz());
        }
    }
    return matrix;
}

template <typename W>
[[noreturn]] void fail_on_disagreement(const parser& file, const upper_list<W>& upper_entries,
                                       int32_t row, int32_t col)
{
    const auto& band = upper_entries.bands[row / upper_entries.band_rows];
    const auto item =
        std::find_if(band.begin(), band.end(),
                     [&](const entry<W>& one) { return one.row == row && one.col == col; });
    file.lines().fail_at(
        item->line, "the two triangles disagree: entries " + position(col, row) + " and "
                        + position(row, col)
                        + " do not have the banner's symmetry; call it 'general' to keep both");
}

// A file with a symmetry may give an entry in either triangle, or in both if they agree.
template <typename W>
csr_matrix<W> united(const parser& file, const csr_matrix<W>& lower,
                     const upper_list<W>& upper_entries)
{
    const csr_matrix<W> upper = compressed<W>(file, upper_entries);
    csr_matrix<W> both = without_entries<W>(file.header());
    reserve(both, lower.nnz() + upper.nnz());
    int32_t below = 0;
    int32_t above = 0;
    for(int32_t row = 0; row < both.rows; ++row)
    {
        const auto column = [row](const csr_matrix<W>& part, int32_t at)
        { return at < part.row_ptr[row + 1] ? part.col_ind[at] : part.cols; };
        while(below < lower.row_ptr[row + 1] || above < upper.row_ptr[row + 1])
        {
            const int32_t col = std::min(column(lower, below), column(upper, above));
            const bool in_lower = column(lower, below) == col;
            const bool in_upper = column(upper, above) == col;
            if(in_lower && in_upper && !same_value(lower.values[below], upper.values[above]))
                fail_on_disagreement(file, upper_entries, row, col);
            append(both, col, in_lower ? lower.values[below] : upper.values[above]);
            below += in_lower ? 1 : 0;
            above += in_upper ? 1 : 0;
        }
        both.row_ptr[row + 1] = both.nnz();
    }
    return both;
}

// The rows come out sorted: each gets its own entries first, and then those of the rows below.
template <typename W>
csr_matrix<W> with_both_triangles(const parser& file, const csr_matrix<W>& lower)
{
    csr_matrix<W> matrix = without_entries<W>(file.header());
    // ends[row] moves from the row's length to its start, and then to its end.
    int32_t* const ends = matrix.row_ptr.data() + 1;
    for(int32_t row = 0; row < lower.rows; ++row)
    {
        ends[row] += lower.row_length(row);
        for(int32_t at = lower.row_ptr[row]; at < lower.row_ptr[row + 1]; ++at)
            ends[lower.col_ind[at]] += lower.col_ind[at] == row ? 0 : 1;
    }
    const int64_t count = std::accumulate(ends, ends + matrix.rows, int64_t{0});
    file.require_index_for_both_triangles(count);
    std::exclusive_scan(ends, ends + matrix.rows, ends, 0);
    matrix.col_ind.resize(count);
    matrix.values.resize(count);

    const auto place = [&](const entry<W>& item)
    {
        const int32_t at = ends[item.row]++;
        matrix.col_ind[at] = item.col;
        matrix.values[at] = item.value;
    };
    // The mirror images land all over the matrix, so their places are fetched ahead.
    const auto column_ahead = [&](int32_t at, int32_t distance)
    { return lower.col_ind[at + std::min(distance, lower.nnz() - 1 - at)]; };
    for(int32_t row = 0; row < lower.rows; ++row)
        for(int32_t at = lower.row_ptr[row]; at < lower.row_ptr[row + 1]; ++at)
        {
            __builtin_prefetch(ends + column_ahead(at, 32));
            __builtin_prefetch(matrix.col_ind.data() + ends[column_ahead(at, 16)], 1);
            __builtin_prefetch(matrix.values.data() + ends[column_ahead(at, 16)], 1);

            const entry<W> stored{row, lower.col_ind[at], lower.values[at]};
            place(stored);
            if(stored.col != row)
                place(mirrored(stored, file.header().symmetry));
        }
    return matrix;
}

// Of a file with a symmetry, this gives the lower triangle.
template <typename W>
csr_matrix<W> read_stored_entries(parser& file)
{
    const symmetry_kind symmetry = file.header().symmetry;
    entry_list<entry<W>> entries(file.header().rows);
    upper_list<W> upper(file.header().rows);
    while(const auto next = file.next())
    {
        const entry<W> item{next->row, next->col, as<W>(next->value)};
        if(symmetry != symmetry_kind::general && item.col > item.row)
            upper.add({mirrored(item, symmetry), file.lines().line()});
        else
            entries.add(item);
    }
    csr_matrix<W> matrix = compressed<W>(file, entries);
    entries.bands.clear();
    if(upper.size == 0)
        return matrix;
    return united(file, matrix, upper);
}

} // namespace

template <typename W>
csr_matrix<W> read_entries(parser& file)
{
    if(file.header().symmetry == symmetry_kind::general)
        return read_stored_entries<W>(file);
    return with_both_triangles(file, read_stored_entries<W>(file));
}

// At the peak an entry is held as read, grouped by row, and in the result; a symmetry adds its
// mirror image or its line number.
template <typename W>
double bytes_to_read(const file_header& header)
{
    const double copies = header.symmetry == symmetry_kind::general ? 3 : 4;
    return copies
           * static_cast<double>(sizeof(entry<W>) * header.entries + sizeof(int32_t) * header.rows);
}

template csr_matrix<double> read_entries(parser&);
template csr_matrix<std::complex<double>> read_entries(parser&);
template double bytes_to_read<double>(const file_header&);
template double bytes_to_read<std::complex<double>>(const file_header&);
} // namespace clients::matrix_market
