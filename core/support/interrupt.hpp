#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

namespace argmap {

/// Unwinds long work that has been told to stop. The message is the reason, such as "time limit".
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// While it lives, `poll_interrupt` on this thread calls `check`, which may throw `Stopped`.
class InterruptScope {
 public:
  /// Whether the check of the enclosing scope is still called, and if so before or after this one.
  enum class Outer : std::uint8_t { hidden, first, last };

  explicit InterruptScope(std::function<void()> check, Outer outer = Outer::hidden);
  ~InterruptScope();
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;

 private:
  std::function<void()> check_;
  const std::function<void()>* outer_;
};

/// Long loops call this at points where an exception leaves their data sound. It costs about as much as
/// reading the clock.
void poll_interrupt();

/// Runs `work`, and returns why it was stopped, or nothing if it was not.
std::string run_until_stopped(const std::function<void()>& work);

}  // namespace argmap
