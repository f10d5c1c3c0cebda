#include "api/spgemm/product.hpp"

#include "api/dispatch.hpp"
#include "ops/spgemm/spgemm.hpp"

namespace rocsparse
{

sparse_product::sparse_product(const _rocsparse_handle& handle, product_terms terms,
                               rocsparse_operation trans_A, rocsparse_operation trans_B,
                               const matrices& given)
    : handle_(handle), terms_(terms), of_(given),
      is_plain_(trans_A == rocsparse_operation_none && trans_B == rocsparse_operation_none),
      has_product_(terms.product && !of_.A.is_empty() && !of_.B.is_empty()),
      has_sum_(terms.sum && !terms.sum_is_unset && !of_.D.is_empty())
{
    require(terms.are_known, rocsparse_status_invalid_pointer,
            "the buffer_size stage has not been run for C");
    require_array(of_.A.descr, terms.product, "descr_A");
    require_array(of_.B.descr, terms.product, "descr_B");
    require_array(of_.D.descr, terms.sum, "descr_D");
    if(has_product_)
    {
        of_.A.require_arrays(false, "A");
        of_.B.require_arrays(false, "B");
    }
    if(has_sum_)
        of_.D.require_arrays(false, "D");
}

void sparse_product::require_offered() const
{
    require(is_plain_, rocsparse_status_not_implemented, "an operand is transposed");
    if(terms_.product)
        require_general(*of_.A.descr, *of_.B.descr);
    if(terms_.sum)
        require_general(*of_.D.descr);
    if(of_.C.descr)
        require_general(*of_.C.descr);
}

template <class Body>
void sparse_product::with_problem(Body body) const
{
    with_index_types(of_.offset_type, of_.index_type,
                     [&]<class I, class J>(I, J)
                     {
                         const csr_pattern<I, J> none{};
                         body(spgemm::problem<I, J>{has_product_ ? of_.A.pattern<I, J>() : none,
                                                    has_product_ ? of_.B.pattern<I, J>() : none,
                                                    has_sum_ ? of_.D.pattern<I, J>() : none,
                                                    of_.C.pattern<I, J>()});
                     });
}

size_t sparse_product::buffer_size() const
{
    require_offered();
    return spgemm::buffer_size(
        has_product_ ? of_.C.rows : 0,
        with_index_type(of_.index_type, [](auto index) { return sizeof(index); }));
}

void sparse_product::count(index_array count, void* buffer) const
{
    require_array(of_.C.offsets, has_product_ || has_sum_, "the offsets of C");
    require_array(buffer, has_product_, "temp_buffer");
    require_offered();
    with_problem([&](const auto& problem) { spgemm::count(handle_, problem, count, buffer); });
}

int64_t sparse_product::count(void* buffer) const
{
    // The scan takes the start of the scratch.
    int64_t* const on_device =
        handle_.scratch<int64_t>() + context::scratch_bytes / sizeof(int64_t) - 1;
    count(index_array::of(on_device), buffer);
    const int64_t entries = handle_.read(on_device);
    require_count_fits(entries);
    return entries;
}

void sparse_product::write_columns(void* buffer) const
{
    require_array(buffer, has_product_, "temp_buffer");
    require_offered();
    if((has_product_ || has_sum_) && of_.C.has_room(handle_, false))
        with_problem([&](const auto& problem) { spgemm::write_columns(handle_, problem, buffer); });
}

template <class T>
void sparse_product::write_values(const char* routine, const T* alpha, const T* beta,
                                  bool with_columns, void* buffer) const
{
    require_array(alpha, has_product_, "alpha");
    require_array(of_.A.values, has_product_, "the values of A");
    require_array(of_.B.values, has_product_, "the values of B");
    require_array(buffer, has_product_, "temp_buffer");
    require_array(beta, has_sum_, "beta");
    require_array(of_.D.values, has_sum_, "the values of D");
    require_offered();
    if(!(has_product_ || has_sum_) || !of_.C.has_room(handle_, true))
        return;
    const spgemm::operands<T> values{.alpha = has_product_ ? handle_.scalar(alpha) : scalar<T>{},
                                     .beta = has_sum_ ? handle_.scalar(beta) : scalar<T>{},
                                     .A = static_cast<const T*>(of_.A.values),
                                     .B = static_cast<const T*>(of_.B.values),
                                     .D = static_cast<const T*>(of_.D.values),
                                     .C = static_cast<T*>(writable(of_.C.values)),
                                     .block_dim = of_.blocks.dim,
                                     .direction = of_.blocks.direction};
    with_problem([&](const auto& problem)
                 { spgemm::write_values(handle_, problem, values, with_columns, buffer); });
    if(!has_product_)
        return;
    bench_log command = of_.blocks.log(bench_log(handle_, routine, precision_letter<T>).matrix());
    command.flag("--indexbaseA", of_.A.descr->base)
        .flag("--indexbaseB", of_.B.descr->base)
        .flag("--indexbaseC", of_.C.descr->base)
        .scalar("--alpha", alpha);
    if(has_sum_)
        command.flag("--indexbaseD", of_.D.descr->base).scalar("--beta", beta);
    command.write();
}

#define INSTANTIATE_MEMBER(T)                                                                      \
    template void sparse_product::write_values(const char*, const T*, const T*, bool, void*) const;
FOR_EACH_VALUE_TYPE(INSTANTIATE_MEMBER)

} // namespace rocsparse
