// The scheduler of one OS thread. A round gives each resident wave a turn. A turn is a series of
// passes, each of which takes every lane to its next collective, from fiber to fiber.
#include "block.hpp"

#include <algorithm>
#include <deque>
#include <pthread.h>
#include <thread>
#include <unordered_set>
#include <utility>

namespace hip_emulator
{

HIP_EMULATOR_PER_THREAD dim3 threadIdx, blockIdx, blockDim, gridDim;
HIP_EMULATOR_PER_THREAD int warpSize;
HIP_EMULATOR_PER_THREAD bool progressed;

namespace
{

constexpr std::size_t max_resident_blocks = 3;

// After this many rounds in which every wave only polled, none will ever do more.
constexpr int rounds_to_deadlock = 256;

// Until this many such rounds, a paused wave rests while the words it polled stay the same.
constexpr int rounds_to_poll_all = 2;

// A turn ends at one collective in this many, so that waves interleave.
constexpr unsigned passes_per_turn = 8;

class worker
{
public:
    void run(grid& run);

    // Called by the running lane.
    std::uint64_t meet(collective kind, call_site site, std::uint64_t operand, int source_lane);
    void* shared_memory(const void* key, std::size_t bytes);
    poll_list& polls() { return wave_->polls; }

private:
    void run_rounds();
    void admit_block(block_state& block);
    void run_round();
    void run_turn(wave_state& wave);
    void retire_wave(block_state& block);
    void report_deadlock();

    [[noreturn]] static void fiber_main();
    void begin_pass();
    bool select_lane();
    bool finish_pass();
    fiber& next_fiber(bool lane_selected);
    void switch_to(fiber& next);

    grid* grid_ = nullptr;
    random_bits random_;
    std::array<block_state, max_resident_blocks> blocks_;
    std::vector<wave_state*> round_;
    int idle_rounds_ = 0;

    // A wave that polls other words than before is on its way, though it publishes nothing yet.
    std::unordered_set<std::uint64_t> idle_polls_;
    bool polled_anew_ = false;

    // A pass visits the lanes by an odd stride from a random start.
    wave_state* wave_ = nullptr;
    lane_state* lane_ = nullptr;
    unsigned cursor_ = 0;
    unsigned stride_ = 1;
    unsigned lanes_left_ = 0;

    fiber scheduler_;
    fiber* running_ = &scheduler_;
    std::deque<fiber> fibers_;
    std::vector<fiber*> spare_fibers_;
};

HIP_EMULATOR_PER_THREAD worker* this_worker;

void worker::run(grid& run)
{
    const kernel& launched = run.launched();
    grid_ = &run;
    random_ = random_bits(~launched.seed);
    gridDim = launched.grid;
    blockDim = launched.block;
    warpSize = launched.wave_size;

    const std::size_t fitting = threads_per_multiprocessor / volume(launched.block);
    const std::size_t resident =
        launched.interleave_blocks ? std::min(fitting, max_resident_blocks) : 1;
    run.join();
    for(std::size_t slot = 0; slot < resident; ++slot)
        admit_block(blocks_[slot]);
    run_rounds();
    run.leave();
}

void worker::run_rounds()
{
    idle_rounds_ = 0;
    std::uint64_t epoch = grid_->epoch();
    const auto is_active = [](const block_state& block) { return block.active_waves > 0; };
    while(grid_->error() == hipSuccess && std::any_of(blocks_.begin(), blocks_.end(), is_active))
    {
        progressed = false;
        polled_anew_ = false;
        run_round();
        if(progressed && !idle_polls_.empty())
            idle_polls_ = {};
        if(progressed || polled_anew_)
            grid_->end_epoch();
        const std::uint64_t now = grid_->epoch();
        idle_rounds_ =
            std::exchange(epoch, now) == now ? std::min(idle_rounds_, rounds_to_deadlock) + 1 : 0;
        if(idle_rounds_ == rounds_to_deadlock && grid_->all_stuck(now))
            report_deadlock();
        if(idle_rounds_ > rounds_to_deadlock) // Only another OS thread can help.
            std::this_thread::yield();
    }
}

void worker::admit_block(block_state& block)
{
    if(const auto number = grid_->take_block())
        block.start(grid_->launched(), *number);
}

void worker::run_round()
{
    round_.clear();
    for(block_state& block : blocks_)
        if(block.active_waves > 0)
            for(wave_state& wave : block.waves)
                if(wave.status == wave_status::ready || wave.status == wave_status::paused)
                    round_.push_back(&wave);
    std::shuffle(round_.begin(), round_.end(), random_);

    for(wave_state* wave : round_)
    {
        if(grid_->error() != hipSuccess)
            return;
        if(wave->status == wave_status::paused)
        {
            // Skipping is only a saving: when nothing moves, every wave runs.
            if(idle_rounds_ >= rounds_to_poll_all)
                polled_anew_ |= idle_polls_.insert(wave->polls.signature()).second;
            else if(!wave->polls.worth_polling_again())
                continue;
            wave->polls.clear();
        }
        run_turn(*wave);
    }
}

void worker::run_turn(wave_state& wave)
{
    wave_ = &wave;
    wave.status = wave_status::ready;
    blockIdx = wave.block->index;
    begin_pass();
    switch_to(next_fiber(select_lane()));
    if(wave.status == wave_status::at_barrier || wave.status == wave_status::finished)
        retire_wave(*wave.block);
}

// One more wave has reached the barrier or the kernel's end; the last one moves the block on.
void worker::retire_wave(block_state& block)
{
    progressed = true;
    if(--block.active_waves > 0)
        return;
    if(const auto mismatch = block.mismatch())
        grid_->fail(hipErrorLaunchFailure, "mismatched barrier: " + *mismatch);
    else if(block.waves[0].status == wave_status::finished)
        admit_block(block);
    else
    {
        block.active_waves = block.waves.size();
        for(wave_state& wave : block.waves)
            wave.status = wave_status::ready;
    }
}

void worker::report_deadlock()
{
    grid_->fail(hipErrorLaunchTimeOut,
                "deadlock: every resident wave waits, and none publishes; " + wave_->describe(0));
}

// Lanes that reach no collective follow each other on one fiber, as a plain loop.
void worker::fiber_main()
{
    worker& self = *this_worker;
    for(;;)
    {
        self.grid_->launched().body();
        self.lane_->at = {};
        self.lane_->suspended = nullptr;
        const bool selected = self.select_lane();
        if(selected && self.lane_->suspended == nullptr)
            continue;
        fiber& next = self.next_fiber(selected);
        self.spare_fibers_.push_back(self.running_);
        self.switch_to(next);
    }
}

std::uint64_t worker::meet(collective kind, call_site site, std::uint64_t operand, int source_lane)
{
    lane_state& lane = *lane_;
    lane.suspended = running_;
    // One member at a time: building a whole `stop` and copying it stalls the processor.
    lane.at.kind.emplace(kind);
    lane.at.site.file = site.file;
    lane.at.site.line = site.line;
    lane.operand = operand;
    lane.source_lane = source_lane;
    switch_to(next_fiber(select_lane()));
    return lane.result;
}

void* worker::shared_memory(const void* key, std::size_t bytes)
{
    block_state& block = *wave_->block;
    void* const memory = block.shared_memory(key, bytes);
    if(block.shared_bytes > shared_bytes_per_block)
        grid_->fail(hipErrorLaunchOutOfResources,
                    "a block uses " + std::to_string(block.shared_bytes)
                        + " bytes of shared memory, more than the device has");
    return memory;
}

void worker::begin_pass()
{
    const std::uint64_t bits = random_();
    cursor_ = static_cast<unsigned>(bits);
    stride_ = static_cast<unsigned>(bits >> 32) | 1;
    lanes_left_ = wave_->size;
}

// Makes the wave's next lane the running one. False when the wave's turn is over.
bool worker::select_lane()
{
    if(lanes_left_ == 0 && !finish_pass())
        return false;
    --lanes_left_;
    do
        cursor_ = (cursor_ + stride_) & static_cast<unsigned>(warpSize - 1);
    while(cursor_ >= wave_->size);
    lane_ = &wave_->lanes[cursor_];
    threadIdx = coordinates(wave_->first_thread + cursor_, blockDim);
    return true;
}

// Completes the collective at which the lanes have stopped. True if the turn goes on.
bool worker::finish_pass()
{
    if(const auto mismatch = wave_->mismatch())
    {
        grid_->fail(hipErrorLaunchFailure, "mismatched collective: " + *mismatch);
        return false;
    }
    const std::optional<collective> kind = wave_->lanes[0].at.kind;
    if(!kind)
        wave_->status = wave_status::finished;
    else if(kind == collective::block_sync)
        wave_->status = wave_status::at_barrier;
    else if(kind == collective::pause)
        wave_->status = wave_status::paused;
    if(wave_->status != wave_status::ready)
        return false;

    wave_->exchange(warpSize);
    // While nothing moves, turns run on to a pause, so that idle rounds count real polls.
    if(idle_rounds_ == 0 && random_() % passes_per_turn == 0)
        return false;
    begin_pass();
    return true;
}

fiber& worker::next_fiber(bool lane_selected)
{
    if(!lane_selected)
        return scheduler_;
    if(lane_->suspended != nullptr)
        return *lane_->suspended;
    if(spare_fibers_.empty())
        return fibers_.emplace_back(fiber_main, fibers_.size());
    fiber& spare = *spare_fibers_.back();
    spare_fibers_.pop_back();
    return spare;
}

void worker::switch_to(fiber& next)
{
    if(&next != running_)
        std::exchange(running_, &next)->switch_to(next);
}

void destroy_worker()
{
    delete std::exchange(this_worker, nullptr);
}

// A key rather than a thread_local object: the main thread's worker must outlive the static
// destructors, which may synchronise.
void create_worker()
{
    static const pthread_key_t key = []
    {
        pthread_key_t created{};
        pthread_key_create(&created, [](void*) { destroy_worker(); });
        return created;
    }();
    this_worker = new worker;
    pthread_setspecific(key, this_worker);
}

} // namespace

void work_on(grid& run) noexcept
{
    if(this_worker == nullptr)
        create_worker();
    this_worker->run(run);
    if(run.error() != hipSuccess) // Its lanes are stranded in the middle of the kernel.
        destroy_worker();
}

std::uint64_t meet(collective kind, call_site site, std::uint64_t operand, int source_lane)
{
    return this_worker->meet(kind, site, operand, source_lane);
}

void* shared_memory(const void* key, std::size_t bytes)
{
    return this_worker->shared_memory(key, bytes);
}

void note_poll(const void* address, std::size_t bytes, std::uint64_t seen)
{
    this_worker->polls().add(address, bytes, seen);
}

} // namespace hip_emulator
