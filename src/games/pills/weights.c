#include "bot.h"

const Weights PILLS_WEIGHTS = {{
#include "weights.inc"
}};
