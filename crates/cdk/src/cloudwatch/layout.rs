//! Widgets of any kind, and their places on a dashboard's grid.

use super::Metric;
use super::graph::metrics_of;
use crate::author::Validate;
use crate::fields::Fields;
use crate::{Json, Scope, json, pseudo};

const GRID_WIDTH: u32 = 24;

/// Anything on a [`Dashboard`](super::Dashboard): a widget of one of the kinds, or several. An
/// array, a `Vec` or a tuple of widgets converts into a [`row`](Self::row).
#[derive(Clone, Debug)]
#[must_use]
pub struct Widget(Shape);

#[derive(Clone, Debug)]
enum Shape {
    Panel(Box<Panel>),
    Row(Vec<Widget>),
    Column(Vec<Widget>),
    Spacer(u32, u32),
}

/// A widget that shows something.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    kind: &'static str,
    /// The order of its properties.
    order: &'static str,
    pub width: u32,
    pub height: u32,
    pub properties: Fields,
    /// Those of the left axis, and of the right.
    pub metrics: [Vec<Metric>; 2],
    pub mistake: Option<&'static str>,
}

impl Panel {
    pub fn new(kind: &'static str, height: u32, order: &'static str) -> Self {
        let (mut properties, metrics, mistake): (Fields, _, _) = Default::default();
        if order.contains("region") {
            properties.set("region", pseudo::region());
        }
        Self { kind, order, width: 6, height, properties, metrics, mistake }
    }

    pub fn with(mut self, key: &'static str, value: impl Into<Json>) -> Self {
        self.properties.set(key, value);
        self
    }

    fn render(&self, scope: &Scope, x: u32, y: u32) -> Json {
        let mut properties = self.properties.clone();
        self.mistake.inspect(|mistake| scope.error(*mistake));
        if properties.get("end").is_some() && properties.get("start").is_none() {
            scope.error("a widget with an `end` needs a `start`");
        }
        properties.set("metrics", Json::unless_empty(metrics_of(scope, &self.metrics)));
        json!({
            "type": self.kind,
            "width": scope.within("a widget's width", self.width, 1..=GRID_WIDTH),
            "height": scope.within("a widget's height", self.height, 1..=1_000),
            "x": x,
            "y": y,
            "properties": properties.in_order(self.order),
        })
    }
}

impl Widget {
    /// These from left to right, going on below where the grid's 24 columns are full.
    pub fn row<W: Into<Self>>(widgets: impl IntoIterator<Item = W>) -> Self {
        Self(Shape::Row(widgets.into_iter().map(Into::into).collect()))
    }

    /// These from top to bottom.
    pub fn column<W: Into<Self>>(widgets: impl IntoIterator<Item = W>) -> Self {
        Self(Shape::Column(widgets.into_iter().map(Into::into).collect()))
    }

    /// Empty space, in units of the grid.
    pub fn spacer(width: u32, height: u32) -> Self {
        Self(Shape::Spacer(width, height))
    }

    pub(super) fn of(panel: Panel) -> Self {
        Self(Shape::Panel(panel.into()))
    }

    /// Adds the JSON of all that is in it, with its top left corner at `x` and `y`.
    pub(super) fn render(&self, scope: &Scope, x: u32, y: u32, all: &mut Vec<Json>) {
        if let Shape::Panel(panel) = &self.0 {
            all.push(panel.render(scope, x, y));
        }
        for (inner, right, down) in self.arrange().0 {
            inner.render(scope, x.saturating_add(right), y.saturating_add(down), all);
        }
    }

    /// Each widget inside with its offset, and the width and the height of the whole.
    fn arrange(&self) -> (Vec<(&Self, u32, u32)>, u32, u32) {
        let (widgets, is_row) = match &self.0 {
            Shape::Panel(panel) => return (Vec::new(), panel.width, panel.height),
            Shape::Spacer(width, height) => return (Vec::new(), *width, *height),
            Shape::Row(widgets) => (widgets, true),
            Shape::Column(widgets) => (widgets, false),
        };
        let (mut places, mut width, mut height, mut x, mut y) = (Vec::new(), 0, 0, 0_u32, 0);
        for widget in widgets {
            let (_, its_width, its_height) = widget.arrange();
            if !is_row || x.saturating_add(its_width) > GRID_WIDTH {
                (x, y) = (0, height);
            }
            places.push((widget, x, y));
            x = x.saturating_add(its_width);
            (width, height) = (x.max(width), its_height.saturating_add(y).max(height));
        }
        (places, width, height)
    }
}

impl<W: Into<Widget>, const N: usize> From<[W; N]> for Widget {
    fn from(widgets: [W; N]) -> Self {
        Self::row(widgets)
    }
}

impl<W: Into<Widget>> From<Vec<W>> for Widget {
    fn from(widgets: Vec<W>) -> Self {
        Self::row(widgets)
    }
}

macro_rules! tuples {
    ($(($($kind:ident $index:tt),*))*) => {$(
        impl<$($kind: Into<Widget>),*> From<($($kind,)*)> for Widget {
            fn from(widgets: ($($kind,)*)) -> Self {
                Self::row::<Self>([$(widgets.$index.into()),*])
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

/// Gives each of these, which has a field `panel`, its size and its conversion.
macro_rules! widgets {
    ($($name:ident),*) => {$(
        impl $name {
            /// Its width and its height, on a grid that is 24 wide.
            pub fn size(mut self, width: u32, height: u32) -> Self {
                (self.panel.width, self.panel.height) = (width, height);
                self
            }
        }

        impl From<$name> for $crate::cloudwatch::Widget {
            fn from(widget: $name) -> Self {
                Self::of(widget.finish())
            }
        }
    )*};
}

pub(super) use widgets;
