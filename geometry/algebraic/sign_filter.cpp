#include "geometry/algebraic/sign_filter.hpp"

#include <array>
#include <cmath>

namespace argmap {
namespace {

// Within these limits nothing grows by more than 2^(26·32): no overflow, and all underflow stays below
// 2^-200.
constexpr std::size_t most_filtered_degree = 32;
constexpr double farthest_filtered = 0x1p24;
constexpr double underflow_allowance = 0x1p-200;
// Each term passes through fewer than 256 roundings of at most 2^-52 each.
constexpr double rounding_allowance = 0x1p-42;

struct CentredRange {
  double centre = 0;
  double radius = 0;

  double reach() const { return std::abs(centre) + radius; }
};

/// It contains `range`. A variable that does not occur is left at 0.
CentredRange centred(const DoubleRange& range, std::size_t terms) {
  if (terms == 1) return {};
  const double centre = (range.least + range.most) / 2;
  return {centre, std::max(range.most - centre, centre - range.least) * (1 + 0x1p-50)};
}

void taylor_shift(double* first, std::size_t count, std::size_t stride, double centre) {
  for (std::size_t done = 0; done + 1 < count; ++done) {
    for (std::size_t index = count - 1; index > done; --index) {
      first[(index - 1) * stride] += centre * first[index * stride];
    }
  }
}

/// The value at (x, y) with every coefficient made positive.
double absolute_value(const double* coefficients, std::size_t rows, std::size_t columns, double x, double y) {
  double value = 0;
  for (std::size_t row = rows; row-- > 0;) {
    double inner = 0;
    for (std::size_t column = columns; column-- > 0;) {
      inner = inner * x + std::abs(coefficients[row * columns + column]);
    }
    value = value * y + inner;
  }
  return value;
}

}  // namespace

SignFilter::SignFilter(const Bivariate& polynomial) : rows_(polynomial.size()) {
  long bits = 0;
  for (const Univariate& row : polynomial) {
    columns_ = std::max(columns_, row.size());
    for (const Integer& value : row) bits = std::max(bits, bit_length(value));
  }
  coefficients_.resize(rows_ * columns_);
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t column = 0; column < polynomial[row].size(); ++column) {
      long exponent = 0;
      const double mantissa = mpz_get_d_2exp(&exponent, polynomial[row][column].get_mpz_t());
      coefficients_[row * columns_ + column] =
          std::ldexp(mantissa, static_cast<int>(std::max(exponent - bits, -2000L)));
    }
  }
}

int SignFilter::sign_on(const DoubleRange& x, const DoubleRange& y) const {
  const CentredRange across = centred(x, columns_);
  const CentredRange upward = centred(y, rows_);
  const bool is_near =
      across.reach() < farthest_filtered && upward.reach() < farthest_filtered;  // false for NaN
  if (!is_near || rows_ + columns_ > most_filtered_degree) return 0;

  // About the centre, the constant term must outweigh all the others.
  std::array<double, most_filtered_degree * most_filtered_degree / 4> shifted;
  std::ranges::copy(coefficients_, shifted.begin());
  for (std::size_t row = 0; row < rows_; ++row)
    taylor_shift(&shifted[row * columns_], columns_, 1, across.centre);
  for (std::size_t column = 0; column < columns_; ++column) {
    taylor_shift(&shifted[column], rows_, columns_, upward.centre);
  }
  const double value = shifted[0];
  shifted[0] = 0;
  const double change = absolute_value(shifted.data(), rows_, columns_, across.radius, upward.radius);
  const double size = absolute_value(coefficients_.data(), rows_, columns_, across.reach(), upward.reach());
  if (std::abs(value) <= change + size * rounding_allowance + underflow_allowance) return 0;
  return value > 0 ? 1 : -1;
}

}  // namespace argmap
