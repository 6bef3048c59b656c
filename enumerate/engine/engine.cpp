#include "enumerate/engine/engine.hpp"

#include <stdexcept>

#include "enumerate/engine/linear_engine.hpp"
#include "enumerate/engine/slice_engine.hpp"
#include "enumerate/network/network_engine.hpp"

namespace argmap {

Engines make_engines(const Sample& sample, const Policies& policies, Counting proof_cells) {
  Engines engines(policies.size());
  for (std::size_t type = 0; type < policies.size(); ++type) {
    if (const auto* linear = dynamic_cast<const LinearPolicy*>(policies[type].get())) {
      engines[type] = std::make_unique<LinearEngine>(*linear, proof_cells);
    } else if (const auto* slice = dynamic_cast<const LinearSlice*>(policies[type].get())) {
      engines[type] = std::make_unique<SliceEngine>(*slice, proof_cells);
    } else if (const NetworkPolicy* network = as_network(policies[type].get())) {
      engines[type] = std::make_unique<NetworkEngine>(*network, sample.types[type].name, proof_cells);
    } else if (policies[type]) {
      throw std::invalid_argument("no engine suits this kind of policy");
    }
  }
  return engines;
}

CellProduct domains_of(const Engines& engines) {
  CellProduct domains;
  for (const auto& engine : engines) domains.emplace_back(engine ? engine->domain() : nullptr);
  return domains;
}

}  // namespace argmap
