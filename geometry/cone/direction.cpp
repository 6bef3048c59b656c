#include "geometry/cone/direction.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/number/content.hpp"

namespace argmap {
namespace {

// Lengths computed in doubles are raised by this factor, so that they bound the true ones.
constexpr double length_margin = 1 + 0x1p-30;

struct Binary {
  double mantissa = 0;
  long exponent = 0;
};

Binary to_binary(const Integer& value) {
  Binary result;
  result.mantissa = mpz_get_d_2exp(&result.exponent, value.get_mpz_t());
  return result;
}

Binary to_binary(const RootSum& value) {
  const Rational close = value.approximate(64);
  const long shift = 64 + bit_length(close.get_den());
  Binary result = to_binary(Integer((close.get_num() << shift) / close.get_den()));
  result.exponent -= shift;
  return result;
}

// Scales by 2^-exponent, which it returns, so that the largest entry is near 1 and nothing overflows.
template <class Number>
long write_scaled(const std::vector<Number>& entries, std::vector<double>& scaled) {
  thread_local std::vector<Binary> parts;
  parts.clear();
  long top = LONG_MIN;
  for (const Number& entry : entries) {
    parts.push_back(to_binary(entry));
    if (parts.back().mantissa != 0) top = std::max(top, parts.back().exponent);
  }
  scaled.assign(entries.size(), 0);
  for (std::size_t j = 0; j < parts.size(); ++j) {
    if (parts[j].mantissa == 0 || parts[j].exponent < top - 400) continue;
    scaled[j] = std::ldexp(parts[j].mantissa, static_cast<int>(parts[j].exponent - top));
  }
  return top;
}

bool all_rational(const std::vector<RootSum>& entries) {
  return std::ranges::all_of(entries, &RootSum::is_rational);
}

// Multiplies by the root in the first nonzero entry, if that entry is a single root.
void clear_leading_root(std::vector<RootSum>& entries) {
  const auto leading = std::ranges::find_if_not(entries, &RootSum::is_zero);
  if (leading->terms().size() != 1 || sgn(leading->rational_part()) != 0) return;
  const RootSum root = RootSum::square_root(Rational(leading->terms()[0].radicand));
  std::vector<RootSum> cleared = entries;
  for (RootSum& entry : cleared) entry *= root;
  if (all_rational(cleared)) entries = std::move(cleared);
}

void make_coefficients_coprime(std::vector<RootSum>& entries) {
  RationalContent content;
  for (const RootSum& entry : entries) content.include(entry);
  const RootSum factor = content.inverse();
  for (RootSum& entry : entries) entry *= factor;
}

void write_integer_dot(const Direction& left, const Direction& right, Integer& sum) {
  sum = 0;
  for (std::size_t j = 0; j < left.size(); ++j) {
    mpz_addmul(sum.get_mpz_t(), left.integers()[j].get_mpz_t(), right.integers()[j].get_mpz_t());
  }
}

}  // namespace

double normalising_scale(double squared_length) {
  constexpr std::int64_t bias = 1023;
  const auto exponent = static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(squared_length) >> 52U) - bias;
  return std::bit_cast<double>(static_cast<std::uint64_t>(((exponent + 2) >> 1) + bias) << 52U);
}

Direction::Direction(std::vector<Integer> entries) : integers_(std::move(entries)) {
  make_primitive(integers_);
  approximate();
}

Direction::Direction(std::vector<RootSum> entries) {
  if (!all_rational(entries)) clear_leading_root(entries);
  if (all_rational(entries)) {
    Integer denominator = 1;
    for (const RootSum& entry : entries) denominator = lcm(denominator, entry.rational_part().get_den());
    integers_.reserve(entries.size());
    for (const RootSum& entry : entries) {
      integers_.emplace_back(denominator / entry.rational_part().get_den() * entry.rational_part().get_num());
    }
    make_primitive(integers_);
  } else {
    make_coefficients_coprime(entries);
    roots_ = std::move(entries);
  }
  approximate();
}

Direction Direction::unit(std::size_t size, std::size_t axis) {
  std::vector<Integer> entries(size);
  entries[axis] = 1;
  return Direction(std::move(entries));
}

void Direction::approximate() {
  for (std::size_t j = 0; j < integers_.size() + roots_.size(); ++j) {
    if (is_rational() ? sgn(integers_[j]) != 0 : !roots_[j].is_zero())
      support_ |= std::uint64_t{1} << (j % 64);
  }
  const long exponent =
      is_rational() ? write_scaled(integers_, approximation_) : write_scaled(roots_, approximation_);
  const double squared = approximate_dot(approximation(), approximation(), size()) * length_margin;
  if (squared == 0) return;
  const double divisor = normalising_scale(squared);
  for (double& entry : approximation_) entry /= divisor;
  length_ = std::sqrt(squared) / divisor;
  if (!is_rational() || exponent > 30) return;
  const double scale = std::ldexp(divisor, static_cast<int>(exponent));
  if (scale <= small_length) scale_ = scale;
}

std::vector<RootSum> Direction::entries() const {
  return is_rational() ? std::vector<RootSum>(integers_.begin(), integers_.end()) : roots_;
}

int Direction::leading_sign() const {
  for (std::size_t axis = 0; axis < size(); ++axis) {
    if (const int sign = sign_at(axis); sign != 0) return sign;
  }
  return 0;
}

Direction Direction::operator-() const {
  Direction result = *this;
  for (Integer& entry : result.integers_) entry = -entry;
  for (RootSum& entry : result.roots_) entry = -entry;
  for (double& entry : result.approximation_) entry = -entry;
  return result;
}

std::vector<Direction> Direction::rational_components() const {
  if (is_rational()) return {*this};
  std::vector<Integer> radicands = {1};
  std::vector<std::vector<Rational>> components(1, std::vector<Rational>(size()));
  for (std::size_t axis = 0; axis < size(); ++axis) {
    components[0][axis] = roots_[axis].rational_part();
    for (const RootSum::Term& term : roots_[axis].terms()) {
      const auto same_root = [&](const Integer& radicand) { return is_square(radicand * term.radicand); };
      const auto index =
          static_cast<std::size_t>(std::ranges::find_if(radicands, same_root) - radicands.begin());
      if (index == radicands.size()) {
        radicands.push_back(term.radicand);
        components.emplace_back(size());
      }
      // sqrt(a) = sqrt(ab) / b · sqrt(b)
      components[index][axis] =
          term.coefficient * fraction(sqrt(radicands[index] * term.radicand), radicands[index]);
    }
  }
  std::vector<Direction> result;
  for (const auto& component : components) {
    if (Direction direction(component); !direction.is_zero()) result.push_back(std::move(direction));
  }
  return result;
}

RootSum dot(const Direction& left, const Direction& right) {
  if (left.is_rational() && right.is_rational()) {
    Integer sum;
    write_integer_dot(left, right, sum);
    return sum;
  }
  RootSum sum;
  for (std::size_t j = 0; j < left.size(); ++j) sum.add_product(left[j], right[j]);
  return sum;
}

int dot_sign(const Direction& left, const Direction& right) {
  if ((left.support() & right.support()) == 0) return 0;
  const double value = approximate_dot(left.approximation(), right.approximation(), left.size());
  if (std::abs(value) > rounding_slack(left.size()) || (left.scale() != 0 && right.scale() != 0)) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
  }
  if (!left.is_rational() || !right.is_rational()) return dot(left, right).sign();
  thread_local Integer sum;
  write_integer_dot(left, right, sum);
  return sgn(sum);
}

}  // namespace argmap
