// The attention scores of a graph's edges. Edge (i, j) scores query(i) . key(j) / sqrt(features),
// which is Q K^T sampled at the adjacency matrix: one SDDMM, with no dense n x n product.
#include "sample.hpp"

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <numeric>

namespace
{

constexpr int nodes = 5;
constexpr int features = 4;
constexpr float scale = 0.5; // 1 / sqrt(features)

// The edges that leave node i go to targets[first_edge[i]], ..., targets[first_edge[i + 1] - 1].
struct graph
{
    std::vector<int32_t> first_edge;
    std::vector<int32_t> targets;
};

// Queries and keys hold a row of features for each node.
std::vector<float> score(const graph& edges, const std::vector<float>& queries,
                         const std::vector<float>& keys)
{
    const size_t edge_count = edges.targets.size();
    const auto row_ptr = to_device(edges.first_edge);
    const auto col_ind = to_device(edges.targets);
    const auto q_values = to_device(queries);
    const auto k_values = to_device(keys);
    const auto scores = allocate<float>(edge_count); // with beta = 0 they need no initial value
    const float beta = 0;

    const auto handle = make(rocsparse_create_handle, rocsparse_destroy_handle);
    const auto describe = [](float* values)
    {
        return make(rocsparse_create_dnmat_descr, rocsparse_destroy_dnmat_descr, nodes, features,
                    features, values, rocsparse_datatype_f32_r, rocsparse_order_row);
    };
    const auto q = describe(q_values.get());
    const auto k = describe(k_values.get());
    const auto adjacency =
        make(rocsparse_create_csr_descr, rocsparse_destroy_spmat_descr, nodes, nodes, edge_count,
             row_ptr.get(), col_ind.get(), scores.get(), rocsparse_indextype_i32,
             rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f32_r);

    // The three stages differ only in their last argument.
    const auto run = [&](auto stage, auto last)
    {
        check(stage(handle.get(), rocsparse_operation_none, rocsparse_operation_transpose, &scale,
                    q.get(), k.get(), &beta, adjacency.get(), rocsparse_datatype_f32_r,
                    rocsparse_sddmm_alg_default, last));
    };

    size_t buffer_size = 0;
    run(rocsparse_sddmm_buffer_size, &buffer_size);
    const auto buffer = allocate<char>(buffer_size);
    run(rocsparse_sddmm_preprocess, buffer.get()); // once for each graph
    run(rocsparse_sddmm, buffer.get());            // once for each layer and step
    return to_host(scores, edge_count);
}

// Prints the scores, and tells whether the host gets the same.
bool show_scores()
{
    const graph edges{{0, 2, 5, 5, 7, 8}, {1, 3, 0, 2, 4, 1, 4, 0}};
    std::vector<float> queries(nodes * features);
    std::vector<float> keys(nodes * features);
    for(int i = 0; i < nodes * features; ++i)
    {
        queries[i] = std::sin(static_cast<float>(i));
        keys[i] = std::cos(static_cast<float>(2 * i));
    }

    const std::vector<float> scores = score(edges, queries, keys);
    bool right = true;
    for(int node = 0; node < nodes; ++node)
        for(int edge = edges.first_edge[node]; edge < edges.first_edge[node + 1]; ++edge)
        {
            const float* const query = queries.data() + node * features;
            const float* const key = keys.data() + edges.targets[edge] * features;
            const float expected = scale * std::inner_product(query, query + features, key, 0.0F);
            right = right && std::abs(scores[edge] - expected) < 1e-5F;
            std::cout << node << " -> " << edges.targets[edge] << ": " << scores[edge] << '\n';
        }
    return right;
}

} // namespace

int main()
{
    try
    {
        return show_scores() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    catch(const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
