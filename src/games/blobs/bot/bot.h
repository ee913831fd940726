#pragma once

#include "beam.h"

/* For Bot.think, with a BlobsBeam for its memory. */
Plan blobs_think(const void *visible, const SearchRequest *request);

/* The steps of that, for analysis. */
Placement blobs_placement(const Piece *piece);
/* Readies the beam, and a root with no first moves. */
void blobs_prepare(const Wells *wells, const SearchRequest *request, BeamRoot *start);
/* The first move of the soonest certain chain that is enough, or else of the best mean gain. */
int blobs_choose(const BeamRoot *start, const RootMove *results);
