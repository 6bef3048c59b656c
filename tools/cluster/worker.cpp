#include "tools/cluster/worker.hpp"

#include <algorithm>
#include <utility>

#include "core/support/interrupt.hpp"
#include "tools/cluster/backoff.hpp"

namespace argmap {
namespace {

class ShiftWorker {
 public:
  ShiftWorker(SplitWork& work, const WorkerLine& line) : work_(&work), line_(&line) {}

  void run() {
    while (!is_ended_) {
      Order order = await_order();
      if (order.kind == Order::Kind::end) return;
      // An order to pause may have crossed the last reply.
      if (order.kind == Order::Kind::work) line_->send({Reply::Kind::shift, {}, do_shift(std::move(order))});
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  // A shift is this many times as long as the last one took to wind up, within the limit.
  static constexpr int work_per_pause = 25;
  static constexpr Clock::duration longest_shift = std::chrono::seconds(15);
  static constexpr Clock::duration listening_gap = std::chrono::microseconds(500);

  Order await_order() const {
    for (const Backoff backoff;; poll_interrupt()) {
      if (std::optional<Order> order = line_->receive(backoff.next())) return std::move(*order);
    }
  }

  Shift do_shift(Order order) {
    pause_time_ = Clock::now() + std::max<Clock::duration>(order.length, shortest_shift_);
    const auto stop_if_ended = [this] {
      listen();
      if (is_ended_) throw Stopped("another rank has stopped");
    };
    const InterruptScope scope(stop_if_ended, InterruptScope::Outer::first);
    std::optional<Clock::time_point> pause_start;
    Shift shift = work_->work(std::move(order.jobs), [&] {
      const Clock::time_point now = listen();
      if (!pause_start && now >= pause_time_) pause_start = now;
      return pause_start.has_value();
    });
    if (pause_start)
      shortest_shift_ = std::min(work_per_pause * (Clock::now() - *pause_start), longest_shift);
    is_ended_ = is_ended_ || !shift.stop_reason.empty();
    return shift;
  }

  /// Returns the time.
  Clock::time_point listen() {
    const Clock::time_point now = Clock::now();
    if (now < next_listening_) return now;
    next_listening_ = now + listening_gap;
    if (const std::optional<Order> order = line_->receive({})) {
      pause_time_ = now;
      is_ended_ = is_ended_ || order->kind == Order::Kind::end;
    }
    return now;
  }

  SplitWork* work_;
  const WorkerLine* line_;
  Clock::time_point pause_time_;
  Clock::time_point next_listening_;
  Clock::duration shortest_shift_ = {};
  bool is_ended_ = false;
};

}  // namespace

void work_shifts(SplitWork& work, const Fingerprint& fingerprint, const WorkerLine& line) {
  try {
    ByteWriter writer;
    fingerprint.write(writer);
    line.send({Reply::Kind::ready, writer.take()});
    ShiftWorker(work, line).run();
  } catch (...) {
    line.send(reply_for_exception());
  }
}

}  // namespace argmap
