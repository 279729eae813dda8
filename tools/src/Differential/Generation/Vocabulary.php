<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential\Generation;

/** The pieces of which documents and arguments are made. */
final class Vocabulary {
	/** Elements that interact in tree construction. A document draws mostly on one or two of these families. */
	public const FAMILIES = array(
		array( 'div', 'p', 'span', 'a', 'img', 'section', 'br', 'hr', 'h1', 'h2', 'h6', 'pre', 'listing', 'address', 'x-custom', 'image' ),
		array( 'table', 'table', 'tbody', 'thead', 'tfoot', 'tr', 'tr', 'td', 'td', 'th', 'caption', 'colgroup', 'col', 'template', 'form', 'input' ),
		array( 'select', 'select', 'option', 'option', 'optgroup', 'hr', 'input', 'keygen', 'button', 'selectedcontent', 'datalist', 'div' ),
		array( 'template', 'template', 'tr', 'td', 'col', 'caption', 'tbody', 'div', 'body', 'html', 'form', 'link' ),
		array( 'form', 'form', 'button', 'input', 'label', 'fieldset', 'p', 'div', 'object', 'template' ),
		array( 'a', 'a', 'b', 'b', 'i', 'em', 'font', 'nobr', 'strong', 'p', 'span', 'applet', 'marquee', 'object', 'button' ),
		array( 'ul', 'ol', 'li', 'li', 'dl', 'dd', 'dt', 'p', 'div', 'address', 'menu', 'ruby', 'rb', 'rt', 'rp', 'rtc' ),
		array( 'svg', 'svg', 'g', 'path', 'foreignObject', 'desc', 'title', 'script', 'style', 'a', 'font', 'image', 'clipPath', 'p', 'br' ),
		array( 'math', 'math', 'mi', 'mo', 'mn', 'ms', 'mtext', 'mglyph', 'malignmark', 'annotation-xml', 'mrow', 'svg', 'span' ),
		array( 'html', 'head', 'body', 'meta', 'link', 'base', 'noscript', 'template', 'frameset', 'frame', 'basefont', 'bgsound' ),
	);

	/** The other names that the parser or get_qualified_tag_name() knows, and some that are not names at all. */
	public const OTHER_ELEMENTS = array(
		'area', 'article', 'aside', 'big', 'blockquote', 'center', 'code', 'details', 'dialog', 'dir', 'embed', 'figcaption', 'figure',
		'footer', 'h3', 'h4', 'h5', 'header', 'hgroup', 'main', 'nav', 'param', 'plaintext', 's', 'search', 'small', 'source', 'strike',
		'sub', 'summary', 'sup', 'track', 'tt', 'u', 'var', 'wbr', 'video', 'isindex', 'menuitem', 'sarcasm', 'marker',
		'altglyph', 'altglyphdef', 'altglyphitem', 'animatecolor', 'animatemotion', 'animatetransform', 'feblend', 'fecolormatrix',
		'fecomponenttransfer', 'fecomposite', 'feconvolvematrix', 'fediffuselighting', 'fedisplacementmap', 'fedistantlight',
		'fedropshadow', 'feflood', 'fefunca', 'fefuncb', 'fefuncg', 'fefuncr', 'fegaussianblur', 'feimage', 'femerge', 'femergenode',
		'femorphology', 'feoffset', 'fepointlight', 'fespecularlighting', 'fespotlight', 'fetile', 'feturbulence', 'glyphref',
		'lineargradient', 'radialgradient', 'textpath',
		"a\0b", "p\0", 'é', 'aé', "a\xFF", 'a:b', 'a<b', 'a=b', 'a"', 'a-very-long-custom-element-name-that-spans-more-than-one-vector',
	);

	public const RAW_TEXT_ELEMENTS = array( 'script', 'script', 'script', 'style', 'textarea', 'title', 'iframe', 'noembed', 'noframes', 'xmp' );

	/** Openings that reach the deeper insertion modes and the integration points at once. */
	public const NESTS = array(
		'<table><tr><td>', '<table><tbody>', '<table><caption>', '<table><colgroup>', '<table><tr><td><select>', '<table> ',
		'<table><input type=hidden>', '<select><option>', '<select><optgroup><option>', '<select><button><selectedcontent>',
		'<template><tr>', '<template><col>', '<template><td>', '<form><div>', '<ul><li><p>', '<dl><dt>', '<ruby><rtc><rt>',
		'<b><b><b><b>', '<a><p>', '<p><button>', '<svg><foreignObject>', '<svg><desc>', '<svg><title>', '<svg><g>',
		'<svg><font color=red>', '<math><mi>', '<math><mtext><mglyph>', '<math><annotation-xml>', '<math><annotation-xml><svg>',
		'<math><annotation-xml encoding="text/html">', '<math><annotation-xml encoding=APPLICATION/XHTML+XML>',
		"<pre>\n", "<pre>\r\n", '<listing>&#10;', '<head><noscript>', '</head> ', '</body>', '</body></html>', '<frameset><frame>',
		'<frameset></frameset>', '<frameset></frameset></html>', '<meta charset=utf-8>', '<meta http-equiv=content-type content=x>',
	);

	public const COMMON_ATTRIBUTES = array( 'class', 'class', 'class', 'id', 'href', 'src', 'type', 'data-url', 'data-wp-bind', 'title' );

	public const ODD_ATTRIBUTES = array(
		'CLASS', 'Id', 'HREF', 'data-WP-on--click', 'data-', 'language', 'encoding', 'color', 'face', 'size', 'charset', 'action', 'poster',
		'xlink:href', 'xlink:actuate', 'xlink:arcrole', 'xlink:role', 'xlink:show', 'xlink:title', 'xlink:type', 'xml:lang', 'xml:space',
		'xmlns', 'xmlns:xlink', 'definitionurl', '0', '1', '42', '-1', '007', '1.5', '=', '=a', '"', "'", 'a"b', '<', 'a<b', '&amp;', '@click',
		':x', 'é', 'É', "a\0", "a\u{FFFD}", "a\xFF", "a\xFE", "\u{FDD0}", "\u{FFFF}", "a\x01", "a\x7F", 'cl', 'classy',
	);

	public const SVG_ATTRIBUTES = array(
		'attributename', 'attributetype', 'basefrequency', 'baseprofile', 'calcmode', 'clippathunits', 'diffuseconstant', 'edgemode',
		'filterunits', 'glyphref', 'gradienttransform', 'gradientunits', 'kernelmatrix', 'kernelunitlength', 'keypoints', 'keysplines',
		'keytimes', 'lengthadjust', 'limitingconeangle', 'markerheight', 'markerunits', 'markerwidth', 'maskcontentunits', 'maskunits',
		'numoctaves', 'pathlength', 'patterncontentunits', 'patterntransform', 'patternunits', 'pointsatx', 'pointsaty', 'pointsatz',
		'preservealpha', 'preserveaspectratio', 'primitiveunits', 'refx', 'refy', 'repeatcount', 'repeatdur', 'requiredextensions',
		'requiredfeatures', 'specularconstant', 'specularexponent', 'spreadmethod', 'startoffset', 'stddeviation', 'stitchtiles',
		'surfacescale', 'systemlanguage', 'tablevalues', 'targetx', 'targety', 'textlength', 'viewbox', 'VIEWBOX', 'viewtarget',
		'xchannelselector', 'ychannelselector', 'zoomandpan',
	);

	public const CLASSES = array( 'a', 'a', 'b', 'b', 'A', 'B', 'c', 'wp-block', 'is-Wide', 'é', 'a&b', 'a&amp;b', '&#97;' );

	public const ODD_CLASSES = array( '', ' ', 'a b', " a\t", '0', '1', '01', '"', "'", '<', "\0", "\u{FFFD}", "a\xFF", 'É', 'a=b', "a\rb" );

	public const TYPES = array(
		'hidden', 'HIDDEN', 'text', 'module', ' Module ', 'importmap', 'speculationrules', 'application/json', 'text/json', 'text/javascript',
		'application/ld+json', 'application/x-ecmascript', 'text/javascript1.5', 'text/javascript; charset=utf-8', 'text/html', 'javascript',
		'jscript', 'vbscript', 'text/plain', '',
	);

	public const URLS = array(
		'https://example.com/?a=1&b=2', 'https://example.com/a b', '/path#top', '#', 'example.com', '//example.com/[x]', 'mailto:a@example.com',
		'javascript:alert(1)', 'JaVa&#115;cript:x', 'data:text/html,<b>', "https://example.com/'\"", 'https://example.com/%0d%0aé', ' ', '',
	);

	public const SPACES = array( ' ', ' ', ' ', ' ', ' ', '  ', "\n", "\t", "\f", "\r", "\r\n" );

	public const WORDS = array(
		'x', 'text', 'Two words', 'A longer run of ordinary text, which takes more than one step of a vectorised scan.', 'é', '漢字かな', '😀',
		'<', '< ', '<3', '<>', '>', '"', "'", '=', '/', '-', '--', ']]>', '?', ';', '`', '0', '\\',
	);

	public const ODD_BYTES = array(
		"\0", "\0\0", "\r", "\r\n", "\n\r", "\f", "\x0B", "\x01", "\x7F", "\x80", "\xFF", "\xC3", "\xC0\xAF", "\xE2\x82", "\xE0\x80\x80",
		"\xED\xA0\x80", "\xF0\x9F\x98", "\xF4\x90\x80\x80", "\xF8\x88", "\u{FEFF}", "\u{FFFD}", "\u{FFFF}", "\u{A0}",
	);

	public const REFERENCES = array(
		'&amp;', '&amp', '&AMP', '&lt;', '&gt', '&quot;', '&apos;', '&nbsp;', '&not', '&notin;', '&notit;', '&not=', '&copy1', '&eacute',
		'&Tab;', '&NewLine;', '&colon;', '&nvlt;', '&NotEqualTilde;', '&fjlig;', '&CounterClockwiseContourIntegral;', '&nosuch;', '&', '&&', '&;',
		'&#', '&#;', '&#x', '&#x;', '&#xG', '&#0;', '&#000', '&#9;', '&#10;', '&#xA', '&#12;', '&#13;', '&#32;', '&#x20', '&#65', '&#X41;',
		'&#0000000065;', '&#128;', '&#x81;', '&#x9F;', '&#xD800;', '&#xFFFE;', '&#x10FFFF;', '&#x110000;', '&#x1000000;', '&#99999999999999999999;',
	);

	/** What moves a script between its escaped states, and what nearly ends raw text. */
	public const RAW_TEXT = array(
		'<!--', '<!--', '-->', '-->', '<!-->', '<!--->', '--!>', '<script>', '<script>', '<SCRIPT ', '<script', '<scriptx>', '</script>', '</script',
		'</Script/', '</scriptx>', '</style', '</STYLE>', '</title', '</TEXTAREA>', '</xmp', '</iframe>', '</noembed ', '</noframes', '</', '<', '-',
		'<b>', "\n", "\r\n", '?>', '->', 'if (a<b) {}',
	);

	/** Comments of every kind, CDATA and processing instructions. `%` is replaced with text. */
	public const NON_ELEMENTS = array(
		'<!--%-->', '<!--%-->', '<!-- wp:paragraph -->', '<!---->', '<!-->', '<!--->', '<!----->', '<!--%--!>', '<!--%--->', '<!----!>', '<!---!>%-->',
		'<!--<!--%-->', '<!--%--!%-->', '<!%>', '<!>', '<!-%>', '<![CDATA[%]]>', '<![CDATA[%]]>', '<![CDATA[]]>', '<![CDATA[a>%]]>', '<![CDATA[%]>',
		'<![cdata[%]]>', "<![CDATA[\0]]>", '<![if IE]>', '</>', '</ %>', '</#%>', '</1>', '<//wp:%>', '<?>', '<??>', '<?%>', '<?%?>', '<?php % ?>',
		'<?target%?>', '<?t>', '<?t?>', '<?_t-1 %>', '<?T  %??>', '<?xml %?>', '<?XML?>', '<?xml-stylesheet %?>', '<?a:b %?>', '<?a.b?>', '<?1 %?>',
	);

	public const DOCTYPES = array(
		'<!DOCTYPE html>', '<!DOCTYPE html>', '<!DOCTYPE html>', '<!doctype HTML>', '<!DOCTYPE>', '<!DOCTYPE >', '<!DOCTYPEhtml>', '<!DOCTYPE 0>',
		'<!DOCTYPE svg>', "<!DOCTYPE h\0\r\n>", '<!DOCTYPE html bogus>', '<!DOCTYPE html SYSTEM "about:legacy-compat">', '<!DOCTYPE html SYSTEM>',
		'<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">', '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Frameset//EN" "x">',
		'<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "x">', '<!DOCTYPE html public "-//ietf//dtd html 2.0//en">',
		'<!DOCTYPE html PUBLIC \'a"b\' \'c"d\'>', '<!DOCTYPE html PUBLIC "" "">', '<!DOCTYPE html PUBLIC "open>', '<!DOCTYPE html PUBLIC"HTML"x>',
		'<!DOCTYPE html SYSTEM "http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd">',
	);
}
