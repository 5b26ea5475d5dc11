//! The colours, as eyes without red or without green cones see them.

use ratatui::style::Color;

use crate::support::theme::{Ink, SHADES, Theme, rgb, without_true_colour};

type Matrix = [[f64; 3]; 3];

/// On linear RGB: full colour vision, then protanopia and deuteranopia as modelled by Machado,
/// Oliveira and Fernandes (2009).
const EYES: [Matrix; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];
/// From linear RGB to CIE XYZ, scaled so that white is 1 in each.
const XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn times(matrix: Matrix, colour: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| {
        row.iter().zip(colour).map(|(weight, part)| weight * part).sum::<f64>().clamp(0.0, 1.0)
    })
}

fn xyz(theme: Theme, ink: Ink, eye: Matrix) -> [f64; 3] {
    let parts = match theme.colour(ink) {
        Color::Indexed(index) => rgb(index),
        Color::Rgb(red, green, blue) => [red, green, blue],
        _ => unreachable!(),
    };
    let linear = parts.map(|part| (f64::from(part) / 255.0).powf(2.2));
    times(XYZ, times(eye, linear))
}

/// The distance in CIELAB, where about 2 can just be seen.
fn difference(theme: Theme, inks: [Ink; 2], eye: Matrix) -> f64 {
    let [a, b] = inks.map(|ink| {
        let curve = |t: f64| if t > 0.008_856 { t.cbrt() } else { 7.787 * t + 0.138 };
        let [x, y, z] = xyz(theme, ink, eye).map(curve);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn inks_that_mean_different_things_stay_apart() {
    use Ink::*;
    let mut pairs = Vec::new();
    let loud = [Waiting, New, Current, Path, Visited, Blocked];
    for (nth, &ink) in loud.iter().enumerate() {
        let others = loud[..nth].iter().copied().chain((0..SHADES).map(Done)).chain([Floor]);
        pairs.extend(others.map(|other| [ink, other]));
    }
    pairs.extend((0..3).flat_map(|heat| (0..SHADES).map(move |shade| [Copied(heat), Done(shade)])));
    let mut close = Vec::new();
    for (theme, pair) in [Theme::Dark, Theme::Light]
        .into_iter()
        .flat_map(|theme| pairs.iter().map(move |&pair| (theme, pair)))
    {
        let least =
            EYES.map(|eye| difference(theme, pair, eye)).into_iter().fold(f64::MAX, f64::min);
        close.extend((least < 18.0).then(|| format!("{theme:?} {pair:?} {least:.0}")));
    }
    assert!(close.is_empty(), "{close:#?}");
}

#[test]
fn what_is_written_on_a_tile_can_be_read() {
    use Ink::*;
    let grounds = [Waiting, New, Current, Path, Visited, Blocked, Goal, Sweep];
    let grounds = grounds.into_iter().chain((0..SHADES).map(Done)).chain((0..3).map(Copied));
    let mut faint = Vec::new();
    for (theme, ground) in
        grounds.flat_map(|ground| [(Theme::Dark, ground), (Theme::Light, ground)])
    {
        for (ink, eye) in [ground.lettering(), ground.bearing(Edge)]
            .into_iter()
            .flat_map(|ink| EYES.map(|eye| (ink, eye)))
        {
            let [a, b] = [ground, ink].map(|ink| xyz(theme, ink, eye)[1] + 0.05);
            // The least contrast that WCAG asks of graphics and of large text.
            faint.extend(
                (a.max(b) / a.min(b) < 3.0).then(|| format!("{theme:?} {ink:?} on {ground:?}")),
            );
        }
    }
    faint.dedup();
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn the_ramp_is_smooth_and_without_true_colour_keeps_its_order() {
    for theme in [Theme::Dark, Theme::Light] {
        let steps = (1..SHADES).map(|shade| [Ink::Done(shade - 1), Ink::Done(shade)]);
        assert!(steps.map(|inks| difference(theme, inks, EYES[0])).all(|step| step < 2.0));

        let mut plain: Vec<Color> =
            (0..SHADES).map(|shade| without_true_colour(theme.colour(Ink::Done(shade)))).collect();
        plain.dedup();
        assert_eq!(plain.len(), 5);
        assert!(plain.iter().all(|colour| matches!(colour, Color::Indexed(_))));
    }
}
