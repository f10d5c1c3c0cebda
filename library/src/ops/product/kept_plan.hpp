#pragma once

#include <memory>
#include <mutex>

namespace rocsparse::product
{

// The plan that a descriptor keeps for one product. The first one stays, so threads that share a
// const descriptor may preprocess it while others compute.
template <class Plan>
class kept_plan
{
public:
    // Null if there is none.
    const Plan* get() const
    {
        const std::scoped_lock lock(mutex());
        return plan_.get();
    }

    template <class Make>
    void make_once(Make make)
    {
        if(get())
            return;
        std::shared_ptr<const Plan> made = make();
        const std::scoped_lock lock(mutex());
        if(!plan_)
            plan_ = std::move(made);
    }

private:
    // One for all, so that descriptors stay copyable. It guards a pointer, and never an analysis.
    static std::mutex& mutex()
    {
        static std::mutex all;
        return all;
    }

    std::shared_ptr<const Plan> plan_;
};

} // namespace rocsparse::product
