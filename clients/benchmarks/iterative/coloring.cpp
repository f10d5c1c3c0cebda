#include "benchmarks/iterative/coloring.hpp"

#include "common/generators.hpp"
#include "reference/coloring.hpp"

namespace bench
{
namespace
{
host_matrix graph_of(const context& run)
{
    run.matrices.require_square(run.name);
    if(run.matrices.source.from == matrix_source::origin::generator)
        return run.matrix();
    return with_dominant_values(clients::symmetrized(run.matrix().pattern()), run.type);
}

class csrcolor : public contender
{
public:
    explicit csrcolor(coloring_problem& operands) : p_(operands) {}

    void prepare() override { p_.poison(); }

    void call() override
    {
        check(TYPED(csrcolor)(a_.type, p_.run.handle, a_.rows, a_.nnz, descr_, a_.values.data(),
                              a_.offsets, a_.col_ind, p_.whole_graph.pointer(), &p_.count,
                              p_.colors.data(), p_.reordering.data(), info_),
              "csrcolor");
    }

    [[nodiscard]] std::optional<int32_t> colors() const override { return p_.count; }

    // Checks here, not in verify(), that the reordering follows the colours: the peer does not
    // promise that.
    void report(result& outcome) override
    {
        if(outcome.ours.verdict
           && !clients::reference::is_ordered_by_color(p_.colors.to_host<int32_t>(), p_.count,
                                                       p_.reordering.to_host<int32_t>()))
        {
            outcome.ours.verdict->passed = false;
            outcome.notes.emplace_back("verification failed: the count or the reordering does not "
                                       "match the colours");
        }
    }

private:
    coloring_problem& p_;
    const device_matrix& a_ = p_.a;
    clients::mat_descr descr_{a_.stored_as.base};
    clients::mat_info info_;
};

const registration added = []
{
    add_routine({.name = "csrcolor",
                 .run = run_case<coloring_problem, csrcolor>,
                 .cases = {{"csrcolor", ""}}});
};
} // namespace

coloring_problem::coloring_problem(const context& setting)
    : exact_problem(setting), graph(graph_of(run)), a(graph, run.sparse_storage()),
      colors(sizeof(int32_t) * a.rows), reordering(colors.bytes())
{
}

void coloring_problem::describe(result& outcome) const
{
    outcome.set_sizes(graph.pattern());
    outcome.matrix_nnz = run.matrix()->nnz();
    outcome.bytes = static_cast<double>(a.offsets.bytes + a.col_ind.bytes + 2 * colors.bytes());
}

verdict coloring_problem::verify()
{
    const clients::host_vector<int32_t> found = colors.to_host<int32_t>();
    return judge(a.rows, [&](int32_t row)
                 { return clients::reference::stands_out(graph.pattern(), found, row); });
}

void coloring_problem::poison()
{
    colors.poison(run.stream);
    reordering.poison(run.stream);
}
} // namespace bench
