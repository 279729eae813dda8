//! HTML §13.2.6.1 and §13.2.6.5: the names in SVG and MathML that are not plain lower case.

use super::Namespace;

/// A foreign element's local name, for a name in lower case.
pub fn adjust_tag_name(name: &[u8], namespace: Namespace) -> &[u8] {
    if namespace == Namespace::Svg { find(SVG_TAGS, name).unwrap_or(name) } else { name }
}

/// The spelling of an attribute's name where the standard adjusts it. A space parts a prefix from its local name.
pub fn adjust_attribute_name(name: &[u8], namespace: Namespace) -> Option<&'static [u8]> {
    if namespace == Namespace::Html {
        return None;
    }
    let own = find(if namespace == Namespace::Svg { SVG_ATTRIBUTES } else { &["definitionURL"] }, name);
    let spells = |known: &&[u8]| {
        let colon_for_space = known.iter().map(|&byte| if byte == b' ' { b':' } else { byte });
        known.len() == name.len() && colon_for_space.eq(name.iter().map(u8::to_ascii_lowercase))
    };
    own.or_else(|| NAMESPACED_ATTRIBUTES.iter().map(|known| known.as_bytes()).find(spells))
}

fn find(sorted: &[&'static str], name: &[u8]) -> Option<&'static [u8]> {
    let lower = |byte: &u8| byte.to_ascii_lowercase();
    let at = sorted.binary_search_by(|known| known.as_bytes().iter().map(lower).cmp(name.iter().map(lower)));
    Some(sorted[at.ok()?].as_bytes())
}

#[rustfmt::skip]
const SVG_TAGS: &[&str] = &[
    "altGlyph", "altGlyphDef", "altGlyphItem", "animateColor", "animateMotion", "animateTransform", "clipPath",
    "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feConvolveMatrix", "feDiffuseLighting",
    "feDisplacementMap", "feDistantLight", "feDropShadow", "feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR",
    "feGaussianBlur", "feImage", "feMerge", "feMergeNode", "feMorphology", "feOffset", "fePointLight",
    "feSpecularLighting", "feSpotLight", "feTile", "feTurbulence", "foreignObject", "glyphRef", "linearGradient",
    "radialGradient", "textPath",
];

#[rustfmt::skip]
const SVG_ATTRIBUTES: &[&str] = &[
    "attributeName", "attributeType", "baseFrequency", "baseProfile", "calcMode", "clipPathUnits", "diffuseConstant",
    "edgeMode", "filterUnits", "glyphRef", "gradientTransform", "gradientUnits", "kernelMatrix", "kernelUnitLength",
    "keyPoints", "keySplines", "keyTimes", "lengthAdjust", "limitingConeAngle", "markerHeight", "markerUnits",
    "markerWidth", "maskContentUnits", "maskUnits", "numOctaves", "pathLength", "patternContentUnits",
    "patternTransform", "patternUnits", "pointsAtX", "pointsAtY", "pointsAtZ", "preserveAlpha", "preserveAspectRatio",
    "primitiveUnits", "refX", "refY", "repeatCount", "repeatDur", "requiredExtensions", "requiredFeatures",
    "specularConstant", "specularExponent", "spreadMethod", "startOffset", "stdDeviation", "stitchTiles",
    "surfaceScale", "systemLanguage", "tableValues", "targetX", "targetY", "textLength", "viewBox", "viewTarget",
    "xChannelSelector", "yChannelSelector", "zoomAndPan",
];

#[rustfmt::skip]
const NAMESPACED_ATTRIBUTES: &[&str] = &[
    "xlink actuate", "xlink arcrole", "xlink href", "xlink role", "xlink show", "xlink title", "xlink type", "xml lang",
    "xml space", "xmlns", "xmlns xlink",
];
