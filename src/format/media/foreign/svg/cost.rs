//! A few lines of SVG can ask for hours of work, which cannot be stopped once it has begun. So
//! the work of each stage is estimated beforehand.

use std::collections::BTreeMap;

use resvg::tiny_skia::{NonZeroRect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{self, roxmltree};

use crate::base::limits;

/// Whether the tree of the text stays small, also with its entities expanded.
pub(super) fn can_be_parsed(text: &str) -> bool {
    let declared =
        text.find("<!ENTITY").map_or(0, |at| text[at..].find("]>").unwrap_or(text.len()));
    declared.saturating_mul(text.matches('&').count()) <= limits::SVG_BYTES
        && text.matches(['<', '=']).count() <= limits::SVG_BYTES / 4
}

/// The size of the drawing with each reference replaced by what it refers to, if that is small.
pub(super) fn expanded_bytes(xml: &roxmltree::Document<'_>) -> Option<usize> {
    let by_id = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let mut expansion = Expansion { by_id, left: limits::SVG_BYTES };
    let tagged = |tag| xml.descendants().filter(move |node| node.has_tag_name(tag));
    let sheets =
        || tagged("style").flat_map(|style| style.children()).filter_map(|node| node.text());
    // A marker may be put on every point, and a rule is tried on every element.
    let points: usize = (xml.descendants().flat_map(|node| node.attributes()))
        .filter(|attribute| matches!(attribute.name(), "d" | "points"))
        .map(|attribute| attribute.value().len() / 4)
        .sum();
    let marker = tagged("marker").map(|marker| marker.descendants().count()).max().unwrap_or(0);
    let rules: usize = sheets().map(|sheet| sheet.matches('{').count()).sum();
    let elements = xml.descendants().count();
    let repeated = points.saturating_mul(marker).saturating_add(rules.saturating_mul(elements));
    (repeated <= limits::SVG_BYTES).then_some(())?;
    expansion.add(xml.root_element(), 0)?;
    Some(repeated.max(limits::SVG_BYTES - expansion.left))
}

/// Each character becomes an outline, and a line is shaped again for each of its spans.
fn cost_of_words(text: roxmltree::Node<'_, '_>) -> usize {
    const GLYPH: usize = 128;
    let pieces = || text.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    pieces().map(str::len).sum::<usize>().saturating_mul(GLYPH + pieces().count())
}

/// A picture inside the drawing counts for little, since its pixels have a limit of their own.
fn cost_of_attribute(attribute: roxmltree::Attribute<'_, '_>) -> usize {
    let is_picture = attribute.name() == "href" && attribute.value().starts_with("data:");
    attribute.value().len()
        / if is_picture { limits::SVG_FILE_BYTES / limits::SVG_BYTES } else { 1 }
}

struct Expansion<'a> {
    by_id: BTreeMap<&'a str, roxmltree::Node<'a, 'a>>,
    left: usize,
}

impl<'a> Expansion<'a> {
    fn target_of(&self, node: roxmltree::Node<'a, 'a>) -> Option<roxmltree::Node<'a, 'a>> {
        let link = node.attributes().find(|attribute| attribute.name() == "href")?;
        self.by_id.get(link.value().trim().strip_prefix('#')?).copied()
    }

    fn add(&mut self, node: roxmltree::Node<'a, 'a>, depth: usize) -> Option<()> {
        const ELEMENT: usize = 64;
        let attributes: usize = node.attributes().map(cost_of_attribute).sum();
        let words = match node.tag_name().name() {
            "text" => cost_of_words(node),
            "tref" => self.target_of(node).map_or(0, cost_of_words),
            _ => 0,
        };
        self.left = self.left.checked_sub(words.saturating_add(ELEMENT + attributes))?;
        if depth > limits::SVG_DEPTH {
            return None;
        }
        for attribute in node.attributes().filter(|_| !node.has_tag_name("a")) {
            let value = attribute.value();
            let linked = value.trim().strip_prefix('#').filter(|_| attribute.name() == "href");
            let in_urls = value.split("url(").skip(1).filter_map(|url| url.split(')').next());
            for id in in_urls.map(|url| url.trim_matches([' ', '"', '\'', '#'])).chain(linked) {
                self.by_id
                    .get(id)
                    .copied()
                    .map_or(Some(()), |target| self.add(target, depth + 1))?;
            }
        }
        node.children()
            .filter(|child| child.is_element())
            .try_for_each(|child| self.add(child, depth + 1))
    }
}

/// Whether rendering stays within the limit. `canvas` is the area of the output, in pixels.
pub(super) fn can_be_painted(tree: &usvg::Tree, transform: Transform, canvas: f32) -> bool {
    PaintCost { left: limits::SVG_PIXELS as f64, canvas }.group(tree.root(), transform, 0).is_some()
}

/// Counts the pixels that are touched.
struct PaintCost {
    left: f64,
    canvas: f32,
}

impl PaintCost {
    /// What one piece of an outline costs.
    const SEGMENT: f32 = 200.0;
    /// What a pixel costs that must also be kept in memory.
    const LAYER: f32 = 4.0;
    const FILTER: f32 = 16.0;

    fn spend(&mut self, pixels: f32) -> Option<()> {
        self.left -= f64::from(pixels);
        (self.left >= 0.0).then_some(())
    }

    fn group(&mut self, group: &usvg::Group, outer: Transform, depth: usize) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
        let area = |rect: NonZeroRect| {
            rect.transform(transform).map_or(0.0, |bounds| bounds.width() * bounds.height())
        };
        self.spend(if depth > 2 * limits::SVG_DEPTH { f32::INFINITY } else { Self::SEGMENT })?;
        // The renderer cuts a layer off at five times the canvas each way.
        let layer = group.layer_bounding_box().map_or(0.0, area).min(25.0 * self.canvas);
        self.spend(if group.should_isolate() { layer * Self::LAYER } else { 0.0 })?;
        for filter in group.filters() {
            for step in filter.nodes() {
                let passes = passes(&step.primitive, transform.get_scale().0);
                self.spend(area(filter.rect()) * Self::FILTER * passes)?;
            }
        }
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.group(inner, transform, depth + 1)?,
                usvg::Node::Path(path) => self.path(path, transform)?,
                usvg::Node::Image(image) => self.image(image, transform)?,
                usvg::Node::Text(_) => {}
            }
            // Clips, masks, patterns, letters and inner drawings are painted afresh for each use.
            let mut outcome = Some(());
            node.subroots(|root| {
                outcome = outcome.and_then(|()| self.group(root, transform, depth + 1))
            });
            outcome?;
        }
        Some(())
    }

    /// A bitmap is decoded for each use, and an inner drawing gets a layer.
    fn image(&mut self, image: &usvg::Image, transform: Transform) -> Option<()> {
        let (own, (x, y)) = (image.size().width() * image.size().height(), transform.get_scale());
        self.spend(match image.kind() {
            usvg::ImageKind::SVG(_) => self.canvas * Self::LAYER,
            _ => own + (own * x * y).min(self.canvas) * Self::LAYER,
        })
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform) -> Option<()> {
        let points = path.data().points();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray()).map_or(0.0, |dashes| {
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            length / dashes.iter().sum::<f32>() * dashes.len() as f32
        });
        let area = path.stroke_bounding_box().and_then(|bounds| bounds.transform(transform));
        let area = area.map_or(0.0, |bounds| bounds.width() * bounds.height()).min(self.canvas);
        self.spend(area / 4.0 + (points.len() as f32 + dashes) * Self::SEGMENT)?;
        for paint in
            [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())]
        {
            if let Some(usvg::Paint::Pattern(pattern)) = paint {
                let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
                self.spend(
                    pattern.rect().width() * x * pattern.rect().height() * y * Self::FILTER,
                )?;
            }
        }
        Some(())
    }
}

/// How many times a filter's step goes over each pixel.
fn passes(step: &Primitive<usvg::Group>, scale: f32) -> f32 {
    match step {
        Primitive::ConvolveMatrix(it) => it.kernel.len() as f32,
        Primitive::Turbulence(it) => 4.0 * it.num_octaves.max(1) as f32,
        Primitive::Morphology(it) => {
            (1.0 + it.radius_x.abs() * scale) * (1.0 + it.radius_y.abs() * scale)
        }
        _ => 1.0,
    }
}
