// CUB's stable segmented sort, which is far faster than cuSPARSE's csrsort.
#include "benchmarks/routine.hpp"
#include "benchmarks/sort_problem.hpp"

#include <cub/device/device_segmented_sort.cuh>

namespace bench
{
namespace
{
// It does not work in place, so it sorts copies of its own into the problem's arrays.
class segmented_sort : public direct_contender
{
public:
    using problem_type = csrsort_problem;

    explicit segmented_sort(problem_type& operands)
        : p_(operands), offsets_(p_.shuffled.row_ptr), keys_(p_.matrix.nnz()),
          values_(p_.matrix.nnz())
    {
        if(p_.matrix.nnz() == 0)
            throw not_offered("the problem is empty");
        sort();
        buffer_ = clients::device_buffer(bytes_);
    }

    [[nodiscard]] std::string name() const override { return "cub::DeviceSegmentedSort"; }

    void prepare() override
    {
        p_.indices.current.poison(p_.run.stream);
        p_.perm.current.poison(p_.run.stream);
        keys_.copy_from(p_.indices.original, p_.run.stream);
        values_.copy_from(p_.perm.original, p_.run.stream);
    }

    void run() override { sort(); }

private:
    // With no buffer, only sets its size.
    void sort()
    {
        clients::check(cub::DeviceSegmentedSort::StableSortPairs(
                           buffer_.data(), bytes_, keys_.data(), p_.indices.current.data(),
                           values_.data(), p_.perm.current.data(), p_.matrix.nnz(), p_.matrix.rows,
                           offsets_.data(), offsets_.data() + 1, p_.run.stream),
                       "CUB's segmented sort");
    }

    problem_type& p_;
    clients::device_array<int32_t> offsets_; // from 0, whatever the index base
    clients::device_array<int32_t> keys_;
    clients::device_array<int32_t> values_;
    size_t bytes_ = 0;
    clients::device_buffer buffer_;
};

const bool added = add_one_peer<segmented_sort>();
} // namespace
} // namespace bench
