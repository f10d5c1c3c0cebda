#include "reordering.hpp"

#include "common/device_array.hpp"
#include "common/generators.hpp"

namespace krylov
{
coloring color_rows(const clients::csr_pattern<>& a)
{
    const clients::device_csr<float> graph(
        clients::with_dominant_values<float>(clients::symmetrized(a)));
    const clients::device_array<rocsparse_int> colors(a.rows);
    const clients::device_array<rocsparse_int> rows(a.rows);
    const float whole_graph = 1;
    coloring found;
    clients::check(rocsparse_scsrcolor(clients::handle(), graph.rows, graph.nnz,
                                       clients::mat_descr(), graph.values.data(),
                                       graph.row_ptr.data(), graph.col_ind.data(), &whole_graph,
                                       &found.colors, colors.data(), rows.data(),
                                       clients::mat_info()),
                   "the colouring");
    found.rows = rows.to_host();
    return found;
}

linear_system reordered(const linear_system& system, const clients::ordering& rows)
{
    const auto rows_in_order = [&](const clients::csr_matrix<double>& a)
    {
        clients::csr_matrix<double> result{{a.rows, a.cols, {0}, {}}, {}};
        for(const int32_t row : rows)
        {
            for(int32_t at = a.row_ptr[row]; at < a.row_ptr[row + 1]; ++at)
            {
                result.col_ind.push_back(a.col_ind[at]);
                result.values.push_back(a.values[at]);
            }
            result.row_ptr.push_back(result.nnz());
        }
        return result;
    };
    vector b;
    for(const int32_t row : rows)
        b.push_back(system.b[row]);
    // Transposing sorts the rows.
    return {transposed(rows_in_order(transposed(rows_in_order(system.a)))), std::move(b)};
}

vector restored(const vector& x, const clients::ordering& rows)
{
    vector result(x.size());
    for(size_t place = 0; place < rows.size(); ++place)
        result[rows[place]] = x[place];
    return result;
}
} // namespace krylov
