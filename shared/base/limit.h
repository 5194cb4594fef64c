/* The largest input that Slipway accepts. Readers test these before they allocate. */
#pragma once

#include <stdint.h>

#define SLIP_MEBIBYTE (UINT64_C(1) << 20)

#define SLIP_LIMIT_FILE_BYTES (256 * SLIP_MEBIBYTE)
#define SLIP_LIMIT_PACK_BYTES (2048 * SLIP_MEBIBYTE) /* unpacked */
#define SLIP_LIMIT_MAP_CELLS 128000000               /* over all tile layers */
#define SLIP_LIMIT_MAP_OBJECTS 1000000
#define SLIP_LIMIT_NESTING 64
#define SLIP_LIMIT_POOLED_ENTITIES 1000000
#define SLIP_LIMIT_IMAGE_SIDE 16384    /* pixels */
#define SLIP_LIMIT_XML_ATTRIBUTES 1000 /* of one element */
#define SLIP_LIMIT_SCRIPT_BYTES 4096   /* of one condition, or one list of actions */
#define SLIP_LIMIT_SCRIPT_NESTING 32   /* of brackets, minus signs and `not` */
#define SLIP_LIMIT_VARIABLES 4096      /* of one level */
#define SLIP_LIMIT_EVENTS 10000        /* with actions, in one tick */
#define SLIP_LIMIT_LABEL_LENGTH 2000   /* the characters of a text object that are drawn */

/* A level of groups or of class properties takes more than one level of XML or JSON, so the
 * parsers allow this much, and the readers count the levels that a designer sees. */
#define SLIP_LIMIT_SYNTAX_DEPTH (4 * SLIP_LIMIT_NESTING + 16)
