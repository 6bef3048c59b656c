#include "tools/cluster/drivers.hpp"

#include <future>
#include <thread>
#include <utility>

#include "core/support/interrupt.hpp"
#include "tools/cluster/coordinator.hpp"
#include "tools/cluster/worker.hpp"

namespace argmap {

std::string lead_search(SplitWork& work, const LeadOptions& options) {
  Coordinator coordinator(work, options);
  std::future<std::string> stop_reason = std::async(std::launch::async, [&] { return coordinator.run(); });
  const InterruptScope scope(
      [&] {
        if (options.progress != nullptr) *options.progress = coordinator.found();
      },
      InterruptScope::Outer::last);
  work_shifts(work, options.fingerprint, coordinator.local_line());
  return stop_reason.get();
}

void serve_search(SplitWork& work, const Fingerprint& fingerprint, Ranks& ranks) {
  const auto receive = [&](std::chrono::microseconds patience) -> std::optional<Order> {
    if (const std::optional<Message> message = ranks.receive()) return decode_order(message->bytes);
    std::this_thread::sleep_for(patience);
    return std::nullopt;
  };
  work_shifts(work, fingerprint, {[&](const Reply& reply) { ranks.send(0, encode(reply)); }, receive});
  throw Dismissed();
}

void excuse_rank(Ranks& ranks, const Reply& reply) {
  ranks.send(0, encode(reply));
}

}  // namespace argmap
