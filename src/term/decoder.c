/* Framing: finds where each key or sequence ends, however the bytes were split in transit. */
#include "keys.h"
#include "sequence.h"

#include <ctype.h>
#include <string.h>

enum { ESCAPE = 0x1B, BELL = 0x07, ESCAPE_PATIENCE = 150, SEQUENCE_PATIENCE = 1000 };

typedef enum {
    STEP_TAKEN,    /* the byte is part of something unfinished, or dropped */
    STEP_FINISHED, /* it ends the frame */
    STEP_BROKEN,   /* it cannot belong to the frame, and is read afresh */
} Step;

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length == SEQUENCE_BYTES_MAX)
        decoder->spoiled = true;
    else
        decoder->bytes[decoder->length++] = (char)byte;
    decoder->bytes[decoder->length] = '\0';
}

static int character_length(unsigned char lead)
{
    return lead < 0xC0 ? 1 : 2 + (lead >= 0xE0) + (lead >= 0xF0);
}

static Step begin(Decoder *decoder, unsigned char byte)
{
    decoder->frame = byte == ESCAPE ? FRAME_ESCAPE : FRAME_CHARACTER;
    return byte != ESCAPE && character_length(byte) == 1 ? STEP_FINISHED : STEP_TAKEN;
}

/* Nothing is bound to Alt, so Escape followed by a key is two keys. */
static Step after_escape(Decoder *decoder, unsigned char byte)
{
    if (byte == '[')
        decoder->frame = FRAME_CONTROL;
    else if (byte == 'O')
        decoder->frame = FRAME_SHIFT;
    else if (byte == ']' || byte == 'P' || byte == '_')
        decoder->frame = FRAME_STRING;
    else
        return STEP_BROKEN;
    return STEP_TAKEN;
}

static Step in_sequence(Decoder *decoder, unsigned char byte)
{
    /* After a long silence, a small letter or a space is a key and not a late tail. */
    if (byte < ' ' || byte > '~' || (decoder->stale && (islower(byte) || byte == ' ')))
        return STEP_BROKEN;
    if (decoder->frame == FRAME_CONTROL && byte == '[' && decoder->length == 2) {
        decoder->frame = FRAME_SHIFT;
        decoder->spoiled = true;
        return STEP_TAKEN;
    }
    return byte >= '@' || decoder->frame == FRAME_SHIFT ? STEP_FINISHED : STEP_TAKEN;
}

/* A string ends with BEL or `ESC \`. */
static Step in_string(Decoder *decoder, unsigned char byte)
{
    const bool after_escape = decoder->bytes[decoder->length - 1] == ESCAPE;
    /* Of one too long to keep, only the last byte matters. */
    if (decoder->length == SEQUENCE_BYTES_MAX) {
        decoder->spoiled = true;
        decoder->length--;
    }
    return byte == BELL || (after_escape && byte == '\\') ? STEP_FINISHED : STEP_TAKEN;
}

static Step step(Decoder *decoder, unsigned char byte)
{
    switch (decoder->frame) {
    case FRAME_NONE:
        return begin(decoder, byte);
    case FRAME_ESCAPE:
        return after_escape(decoder, byte);
    case FRAME_STRING:
        return in_string(decoder, byte);
    case FRAME_CHARACTER:
        if ((byte & 0xC0) != 0x80)
            return STEP_BROKEN;
        return decoder->length + 1 == character_length((unsigned char)decoder->bytes[0])
                   ? STEP_FINISHED
                   : STEP_TAKEN;
    default:
        return in_sequence(decoder, byte);
    }
}

static bool translate(Decoder *decoder, Input *input)
{
    if (decoder->spoiled)
        return false;
    if (strcmp(decoder->bytes, "\033[200~") == 0 || strcmp(decoder->bytes, "\033[201~") == 0) {
        decoder->pasting = strcmp(decoder->bytes, "\033[200~") == 0;
        return false;
    }
    if (decoder->frame == FRAME_STRING)
        return !decoder->pasting && background_translate(decoder->bytes, input);
    const bool known = decoder->frame == FRAME_CONTROL
                           ? sequence_translate(decoder->bytes, input)
                           : keys_translate(decoder->bytes, (size_t)decoder->length, input);
    return known && (!decoder->pasting || input->kind == INPUT_ACKNOWLEDGEMENT);
}

static void reset(Decoder *decoder)
{
    *decoder = (Decoder){.pasting = decoder->pasting};
}

bool decoder_next(Decoder *decoder, const char **cursor, const char *end, Input *input)
{
    while (*cursor < end) {
        const unsigned char byte = (unsigned char)**cursor;
        const Step outcome = step(decoder, byte);
        decoder->stale = false;
        if (outcome != STEP_BROKEN) {
            keep(decoder, byte);
            ++*cursor;
        }
        if (outcome == STEP_TAKEN)
            continue;
        const bool whole = outcome == STEP_FINISHED || decoder->frame == FRAME_ESCAPE;
        const bool found = whole && translate(decoder, input);
        reset(decoder);
        if (found)
            return true;
    }
    return false;
}

int decoder_patience(const Decoder *decoder)
{
    if (decoder->stale || (decoder->frame == FRAME_NONE && !decoder->pasting))
        return NEVER;
    return decoder->frame == FRAME_ESCAPE && !decoder->pasting ? ESCAPE_PATIENCE
                                                               : SEQUENCE_PATIENCE;
}

bool decoder_expire(Decoder *decoder, Input *input)
{
    const bool escape = decoder->frame == FRAME_ESCAPE && translate(decoder, input);
    decoder->pasting = false;
    /* The frame stays open, so that a late tail is swallowed and not typed. */
    decoder->spoiled = decoder->stale = true;
    if (decoder->frame == FRAME_NONE || decoder->frame >= FRAME_STRING)
        reset(decoder);
    return escape;
}
