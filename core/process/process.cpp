#include "core/process/process.hpp"

#include "core/process/key_translator.hpp"

namespace argmap {

std::unique_ptr<KeyTranslator> Instance::key_translator(TermSink& /*sink*/) const {
  return nullptr;
}

}  // namespace argmap
