#include "base/xml.h"

#include "base/i18n.h"
#include "base/limit.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

typedef struct {
    const char *path;
    GError *first_error; /* later ones are only its consequences */
} Parse;

static void on_error(void *data, const xmlError *cause)
{
    Parse *parse = data;
    bool loses_data = cause->level == XML_ERR_FATAL || cause->code == XML_WAR_UNDECLARED_ENTITY;
    if (parse->first_error || !loses_data)
        return;
    g_autofree char *reason = g_strdelimit(g_strchomp(g_strdup(cause->message)), "\n", ' ');
    slip_fail(&parse->first_error, SLIP_ERROR_SYNTAX, (SlipPlace){parse->path, cause->line},
              _("This is not valid XML: %s"), reason);
}

static void refuse(xmlParserCtxt *parser, SlipErrorCode code, const char *reason)
{
    Parse *parse = parser->_private;
    SlipPlace place = {parse->path, xmlSAX2GetLineNumber(parser)};
    if (!parse->first_error)
        slip_fail(&parse->first_error, code, place, "%s", reason);
    xmlStopParser(parser);
}

/* libxml2's own line numbers stop at 65,535, which a big map passes. */
static void on_element(void *context, const xmlChar *name, const xmlChar *prefix,
                       const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                       int attribute_count, int defaulted_count, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    if (parser->nodeNr >= SLIP_LIMIT_SYNTAX_DEPTH) {
        g_autofree char *reason =
            g_strdup_printf(_("The nesting is deeper than the limit of %d."), SLIP_LIMIT_NESTING);
        refuse(parser, SLIP_ERROR_LIMIT, reason);
        return;
    }
    xmlSAX2StartElementNs(context, name, prefix, uri, namespace_count, namespaces, attribute_count,
                          defaulted_count, attributes);
    if (parser->node)
        parser->node->_private = GINT_TO_POINTER(xmlSAX2GetLineNumber(parser));
}

/* An entity can name any file on the computer, or swell without bound. */
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    g_autofree char *reason = g_strdup_printf(
        _("The XML entity “%s” is not supported. Write its text out in full."), (const char *)name);
    refuse(context, SLIP_ERROR_UNSUPPORTED, reason);
}

xmlDoc *slip_xml_parse(GBytes *bytes, const char *path, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0) {
        slip_fail(error, SLIP_ERROR_SYNTAX, (SlipPlace){path, 1}, _("The file is empty."));
        return NULL;
    }

    Parse parse = {.path = path};
    xmlInitParser();
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = &parse;
    parser->sax->startElementNs = on_element;
    parser->sax->entityDecl = on_entity;
    xmlSetStructuredErrorFunc(&parse, (xmlStructuredErrorFunc)on_error);
    g_autoptr(xmlDoc) document =
        xmlCtxtReadMemory(parser, data, (int)size, NULL, NULL, XML_PARSE_NONET | XML_PARSE_HUGE);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeParserCtxt(parser);

    if (parse.first_error) {
        g_propagate_error(error, parse.first_error);
        return NULL;
    }
    if (!xmlDocGetRootElement(document)) {
        slip_fail(error, SLIP_ERROR_SYNTAX, (SlipPlace){path, 1}, _("This is not an XML file."));
        return NULL;
    }
    document->name = (char *)xmlCharStrdup(path);
    return g_steal_pointer(&document);
}

SlipPlace slip_xml_place(const xmlNode *element)
{
    return (SlipPlace){element->doc->name, GPOINTER_TO_INT(element->_private)};
}

bool slip_xml_is(const xmlNode *element, const char *name)
{
    return g_ascii_strcasecmp((const char *)element->name, name) == 0;
}

const char *slip_xml_attribute_value(const xmlAttr *attribute)
{
    /* With no entities, a value is a single piece of text. */
    const xmlNode *text = attribute->children;
    return text && text->content ? (const char *)text->content : "";
}

const char *slip_xml_attribute(const xmlNode *element, const char *name)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        if (g_ascii_strcasecmp((const char *)attribute->name, name) == 0)
            return slip_xml_attribute_value(attribute);
    }
    return NULL;
}

/* NULL for a byte that stands for itself. */
static const char *escape_of(char byte, bool in_attribute)
{
    switch (byte) {
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '&':
        return "&amp;";
    case '"':
        return "&quot;";
    case '\r':
        return "&#13;";
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default:
        /* XML cannot hold the other control characters, even escaped. */
        return (guchar)byte < ' ' ? REPLACEMENT_CHARACTER : NULL;
    }
}

static void append_escaped(GString *out, const char *text, bool in_attribute)
{
    for (; *text; text++) {
        const char *escape = escape_of(*text, in_attribute);
        if (escape)
            g_string_append(out, escape);
        else
            g_string_append_c(out, *text);
    }
}

void slip_xml_append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    append_escaped(out, value, true);
    g_string_append_c(out, '"');
}

void slip_xml_append_text(GString *out, const char *text)
{
    append_escaped(out, text, false);
}
