#include "core/support/interrupt.hpp"

#include <utility>

namespace argmap {
namespace {

thread_local const std::function<void()>* current_check = nullptr;

std::function<void()> chain_checks(std::function<void()> check, InterruptScope::Outer place) {
  if (place == InterruptScope::Outer::hidden || current_check == nullptr) return check;
  return [own = std::move(check), outer = current_check, place] {
    if (place == InterruptScope::Outer::first) (*outer)();
    own();
    if (place == InterruptScope::Outer::last) (*outer)();
  };
}

}  // namespace

InterruptScope::InterruptScope(std::function<void()> check, Outer outer)
    : check_(chain_checks(std::move(check), outer)), outer_(std::exchange(current_check, &check_)) {}

InterruptScope::~InterruptScope() {
  current_check = outer_;
}

void poll_interrupt() {
  if (current_check != nullptr) (*current_check)();
}

std::string run_until_stopped(const std::function<void()>& work) {
  try {
    work();
  } catch (const Stopped& stopped) {
    return stopped.what();
  }
  return {};
}

}  // namespace argmap
