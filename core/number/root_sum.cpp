#include "core/number/root_sum.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/support/hash.hpp"

namespace argmap {
namespace {

constexpr std::array<unsigned long, 32> odd_primes = {3,  5,  7,   11,  13,  17,  19,  23,  29,  31, 37,
                                                      41, 43, 47,  53,  59,  61,  67,  71,  73,  79, 83,
                                                      89, 97, 101, 103, 107, 109, 113, 127, 131, 137};

// One square at a time is quickest for the few that are usual, but quadratic for the many in 2e10000.
void move_squares_out(RootSum::Term& term, unsigned long prime) {
  constexpr int most_single_steps = 8;
  for (int step = 0; step < most_single_steps; ++step) {
    if (mpz_divisible_ui_p(term.radicand.get_mpz_t(), prime * prime) == 0) return;
    term.radicand /= prime * prime;
    term.coefficient *= prime;
  }
  const Integer square = prime * prime;
  term.coefficient *=
      power(prime, mpz_remove(term.radicand.get_mpz_t(), term.radicand.get_mpz_t(), square.get_mpz_t()));
}

/// For each of the odd primes, whether a residue is a square.
constexpr auto square_residues = [] {
  std::array<std::array<bool, odd_primes.back()>, odd_primes.size()> table{};
  for (std::size_t i = 0; i < odd_primes.size(); ++i) {
    for (unsigned long root = 0; root < odd_primes[i]; ++root) table[i][root * root % odd_primes[i]] = true;
  }
  return table;
}();

// Moves the squares of the odd primes out of the radicand, and sets the signature. That has two bits a prime
// p: whether p divides the radicand, and the Legendre symbol of what is left. Both are homomorphisms on the
// rationals modulo squares, so a product's signature is an exclusive or.
void reduce_and_sign(RootSum::Term& term) {
  constexpr std::size_t primes_in_word = 8;
  for (std::size_t first = 0; first < odd_primes.size(); first += primes_in_word) {
    unsigned long modulus = 1;
    for (std::size_t i = first; i < first + primes_in_word; ++i) modulus *= odd_primes[i];
    // A square that leaves later on changes no other prime's bits.
    const unsigned long rest = mpz_fdiv_ui(term.radicand.get_mpz_t(), modulus);
    for (std::size_t i = first; i < first + primes_in_word; ++i) {
      const unsigned long prime = odd_primes[i];
      unsigned long residue = rest % prime;
      bool divides = false;
      if (residue == 0) {
        move_squares_out(term, prime);
        residue = mpz_fdiv_ui(term.radicand.get_mpz_t(), prime * prime);
        divides = residue % prime == 0;
        residue = divides ? residue / prime : residue % prime;
      }
      term.signature = 4 * term.signature + (divides ? 2 : 0) + (square_residues[i][residue] ? 0 : 1);
    }
  }
}

// With g = gcd(a, b), the product ab is a square exactly when a/g and b/g both are.
bool absorb(RootSum::Term& sum, const RootSum::Term& term) {
  if (sum.radicand == term.radicand) {
    sum.coefficient += term.coefficient;
    return true;
  }
  const Integer common = gcd(sum.radicand, term.radicand);
  const Integer left = sum.radicand / common;
  const Integer right = term.radicand / common;
  if (!is_square(left) || !is_square(right)) return false;
  sum.coefficient = sum.coefficient * Integer(sqrt(left)) + term.coefficient * Integer(sqrt(right));
  sum.radicand = common;
  return true;
}

RootSum::Term term_product(const RootSum::Term& left, const RootSum::Term& right) {
  const Integer common = gcd(left.radicand, right.radicand);
  return {left.coefficient * right.coefficient * common, (left.radicand / common) * (right.radicand / common),
          left.signature ^ right.signature};
}

// The square of coefficient * sqrt(radicand) as a fraction, times 2^(2 shift), rooted and rounded to zero.
Integer scaled_term(const Rational& coefficient, const Integer& radicand, long shift) {
  Integer numerator = coefficient.get_num() * coefficient.get_num() * radicand;
  Integer denominator = coefficient.get_den() * coefficient.get_den();
  (shift >= 0 ? numerator : denominator) <<= 2 * std::abs(shift);
  return sgn(coefficient) * sqrt(numerator / denominator);
}

}  // namespace

RootSum RootSum::square_root(const Rational& value) {
  if (value < 0) throw std::domain_error("the square root of a negative number");
  RootSum result;
  if (value == 0) return result;
  Term term{fraction(1, value.get_den()), 1, 0};
  for (const Integer* part : {&value.get_num(), &value.get_den()}) {
    if (is_square(*part)) {
      term.coefficient *= Integer(sqrt(*part));
    } else {
      term.radicand *= *part;
    }
  }
  move_squares_out(term, 2);
  reduce_and_sign(term);
  result.add_term(std::move(term));
  return result;
}

void RootSum::add_term(Term term) {
  if (term.signature == 0 && is_square(term.radicand)) {
    rational_ += term.coefficient * Integer(sqrt(term.radicand));
    return;
  }
  auto place = std::ranges::lower_bound(terms_, term.signature, {}, &Term::signature);
  for (; place != terms_.end() && place->signature == term.signature; ++place) {
    if (!absorb(*place, term)) continue;
    if (sgn(place->coefficient) == 0) terms_.erase(place);
    return;
  }
  terms_.insert(place, std::move(term));
}

// Each part is rounded to a multiple of 2^-shift, so the sum is off by less than one such unit a part.
// An irrational value is not zero, so some shift makes that small against the sum.
Rational RootSum::approximate(unsigned long bits) const {
  if (terms_.empty()) return rational_;
  const auto size = [](const Rational& value) {
    return bit_length(value.get_num()) - bit_length(value.get_den());
  };
  long largest = size(terms_[0].coefficient) + bit_length(terms_[0].radicand) / 2;
  for (const Term& term : terms_) {
    largest = std::max(largest, size(term.coefficient) + bit_length(term.radicand) / 2);
  }
  const Integer needed = Integer(terms_.size() + 1) << (bits + 1);
  for (long precision = static_cast<long>(bits) + 24;; precision *= 2) {
    const long shift = precision - largest;
    Integer sum = scaled_term(rational_, 1, shift);
    for (const Term& term : terms_) sum += scaled_term(term.coefficient, term.radicand, shift);
    if (abs(sum) < needed) continue;
    return shift >= 0 ? Rational(Rational(sum) >> shift) : Rational(sum << -shift);
  }
}

int RootSum::irrational_sign() const {
  const int first = sgn(terms_[0].coefficient);
  const bool agree = sgn(rational_) != -first && std::ranges::all_of(terms_, [&](const Term& term) {
                       return sgn(term.coefficient) == first;
                     });
  return agree ? first : sgn(approximate(1));
}

RootSum RootSum::operator-() const {
  RootSum result = *this;
  result.rational_ = -result.rational_;
  for (Term& term : result.terms_) term.coefficient = -term.coefficient;
  return result;
}

RootSum& RootSum::operator+=(const RootSum& other) {
  if (&other == this) return *this *= 2;
  rational_ += other.rational_;
  for (const Term& term : other.terms_) add_term(term);
  return *this;
}

RootSum& RootSum::operator-=(const RootSum& other) {
  if (&other == this) return *this = 0;
  rational_ -= other.rational_;
  for (const Term& term : other.terms_) add_term({-term.coefficient, term.radicand, term.signature});
  return *this;
}

RootSum& RootSum::operator*=(const RootSum& other) {
  if (is_rational() && other.is_rational()) {
    rational_ *= other.rational_;
    return *this;
  }
  RootSum product;
  product.add_product(*this, other);
  return *this = std::move(product);
}

void RootSum::add_product(const RootSum& left, const RootSum& right) {
  const auto add_scaled = [&](const std::vector<Term>& terms, const Rational& factor) {
    if (sgn(factor) == 0) return;
    for (const Term& term : terms) add_term({term.coefficient * factor, term.radicand, term.signature});
  };
  if (sgn(left.rational_) != 0 && sgn(right.rational_) != 0) rational_ += left.rational_ * right.rational_;
  add_scaled(left.terms_, right.rational_);
  add_scaled(right.terms_, left.rational_);
  for (const Term& first : left.terms_) {
    for (const Term& second : right.terms_) add_term(term_product(first, second));
  }
}

bool operator==(const RootSum& left, const RootSum& right) {
  if (left.rational_ != right.rational_ || left.terms_.size() != right.terms_.size()) return false;
  const auto same = [](const RootSum::Term& first, const RootSum::Term& second) {
    return first.radicand == second.radicand && first.coefficient == second.coefficient;
  };
  return std::ranges::equal(left.terms_, right.terms_, same) || (left - right).is_zero();
}

std::strong_ordering operator<=>(const RootSum& left, const RootSum& right) {
  if (left.is_rational() && right.is_rational()) return cmp(left.rational_, right.rational_) <=> 0;
  return (left - right).sign() <=> 0;
}

std::uint64_t hash_of(const RootSum& value) {
  std::uint64_t hash = hash_of(value.rational_part());
  for (const RootSum::Term& term : value.terms()) {
    hash += scramble(hash_of(Rational(term.coefficient * abs(term.coefficient) * term.radicand)));
  }
  return hash;
}

}  // namespace argmap
