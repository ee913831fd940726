/* Framing: finds where each key or sequence ends, however the bytes were split in transit. */
#include "keys.h"
#include "sequence.h"

#include <ctype.h>
#include <string.h>

enum { ESCAPE = 0x1B, BELL = 0x07, ESCAPE_TIMEOUT = 150, SEQUENCE_TIMEOUT = 1000 };

typedef enum {
    BYTE_CONSUMED,  /* the byte is part of something unfinished, or dropped */
    BYTE_COMPLETES, /* it ends the frame */
    BYTE_REJECTED,  /* it cannot belong to the frame, and is read afresh */
} ByteResult;

static bool is_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length == SEQUENCE_BYTES_MAX)
        decoder->discarding = true;
    else
        decoder->bytes[decoder->length++] = (char)byte;
    decoder->bytes[decoder->length] = '\0';
}

static int character_length(unsigned char lead)
{
    return lead < 0xC0 ? 1 : 2 + (lead >= 0xE0) + (lead >= 0xF0);
}

static ByteResult begin(Decoder *decoder, unsigned char byte)
{
    decoder->state = byte == ESCAPE ? DECODER_ESCAPE : DECODER_UTF8;
    return byte != ESCAPE && character_length(byte) == 1 ? BYTE_COMPLETES : BYTE_CONSUMED;
}

/* Nothing is bound to Alt, so Escape followed by a key is two keys. */
static ByteResult after_escape(Decoder *decoder, unsigned char byte)
{
    if (byte == '[')
        decoder->state = DECODER_CSI;
    else if (byte == 'O')
        decoder->state = DECODER_SS3;
    else if (byte == ']' || byte == 'P' || byte == '_')
        decoder->state = DECODER_STRING;
    else
        return BYTE_REJECTED;
    return BYTE_CONSUMED;
}

static ByteResult in_sequence(Decoder *decoder, unsigned char byte)
{
    /* After a long silence, a small letter or a space is a key and not a late tail. */
    if (byte < ' ' || byte > '~' || (decoder->timed_out && (islower(byte) || byte == ' ')))
        return BYTE_REJECTED;
    const bool just_opened = decoder->state == DECODER_CSI && decoder->length == CSI_LENGTH;
    if (just_opened && byte == '[') {
        decoder->state = DECODER_SS3;
        decoder->discarding = true;
        return BYTE_CONSUMED;
    }
    if (just_opened && byte == 'M') {
        decoder->state = DECODER_X10_MOUSE;
        return BYTE_CONSUMED;
    }
    /* rxvt ends a shifted editing key with `$`, which is elsewhere not a final byte. */
    const bool final = byte >= '@' || (byte == '$' && is_digits(decoder->bytes + CSI_LENGTH));
    return final || decoder->state == DECODER_SS3 ? BYTE_COMPLETES : BYTE_CONSUMED;
}

static ByteResult in_x10_mouse(const Decoder *decoder, unsigned char byte)
{
    if (byte == ESCAPE)
        return BYTE_REJECTED;
    return decoder->length + 1 == X10_MOUSE_LENGTH ? BYTE_COMPLETES : BYTE_CONSUMED;
}

/* A string ends with BEL or `ESC \`. */
static ByteResult in_string(Decoder *decoder, unsigned char byte)
{
    const bool after_escape = decoder->bytes[decoder->length - 1] == ESCAPE;
    /* Of one too long to keep, only the last byte matters. */
    if (decoder->length == SEQUENCE_BYTES_MAX) {
        decoder->discarding = true;
        decoder->length--;
    }
    return byte == BELL || (after_escape && byte == '\\') ? BYTE_COMPLETES : BYTE_CONSUMED;
}

static ByteResult step(Decoder *decoder, unsigned char byte)
{
    switch (decoder->state) {
    case DECODER_GROUND:
        return begin(decoder, byte);
    case DECODER_ESCAPE:
        return after_escape(decoder, byte);
    case DECODER_STRING:
        return in_string(decoder, byte);
    case DECODER_X10_MOUSE:
        return in_x10_mouse(decoder, byte);
    case DECODER_UTF8:
        if ((byte & 0xC0) != 0x80)
            return BYTE_REJECTED;
        return decoder->length + 1 == character_length((unsigned char)decoder->bytes[0])
                   ? BYTE_COMPLETES
                   : BYTE_CONSUMED;
    default:
        return in_sequence(decoder, byte);
    }
}

/* Line ends and tabs become spaces, and other control codes are dropped. */
static bool translate_pasted(const Decoder *decoder, Input *input)
{
    const char *bytes = decoder->bytes;
    const wchar_t glyph = isspace((unsigned char)*bytes) ? L' ' : text_next_glyph(&bytes);
    *input = (Input){.kind = INPUT_PASTED, .glyph = glyph};
    return glyph != L'?' || *decoder->bytes == '?';
}

static bool translate_frame(Decoder *decoder, Input *input)
{
    if (decoder->discarding)
        return false;
    if (strcmp(decoder->bytes, "\033[200~") == 0 || strcmp(decoder->bytes, "\033[201~") == 0) {
        decoder->pasting = strcmp(decoder->bytes, "\033[200~") == 0;
        return false;
    }
    if (decoder->pasting && decoder->state == DECODER_UTF8)
        return translate_pasted(decoder, input);
    if (decoder->state == DECODER_STRING)
        return !decoder->pasting && background_translate(decoder->bytes, input);
    if (decoder->state == DECODER_X10_MOUSE)
        return !decoder->pasting && x10_mouse_translate(decoder->bytes, input);
    const bool known = decoder->state == DECODER_CSI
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
        const ByteResult outcome = step(decoder, byte);
        decoder->timed_out = false;
        if (outcome != BYTE_REJECTED) {
            keep(decoder, byte);
            ++*cursor;
        }
        if (outcome == BYTE_CONSUMED)
            continue;
        const bool whole = outcome == BYTE_COMPLETES || decoder->state == DECODER_ESCAPE;
        const bool found = whole && translate_frame(decoder, input);
        reset(decoder);
        if (found)
            return true;
    }
    return false;
}

int decoder_timeout(const Decoder *decoder)
{
    if (decoder->timed_out || (decoder->state == DECODER_GROUND && !decoder->pasting))
        return NEVER;
    return decoder->state == DECODER_ESCAPE && !decoder->pasting ? ESCAPE_TIMEOUT
                                                                 : SEQUENCE_TIMEOUT;
}

bool decoder_expire(Decoder *decoder, Input *input)
{
    const bool escape = decoder->state == DECODER_ESCAPE && translate_frame(decoder, input);
    decoder->pasting = false;
    /* The frame stays open, so that a late tail is swallowed and not typed. */
    decoder->discarding = decoder->timed_out = true;
    if (decoder->state == DECODER_GROUND || decoder->state == DECODER_STRING ||
        decoder->state == DECODER_UTF8)
        reset(decoder);
    return escape;
}
