#include "network.h"

const PillsWeights PILLS_WEIGHTS = {{
#include "weights.inc"
}};
