//! Dense layers in floating point, forwards and backwards.

use crate::table::{Table, add_scaled};

/// A dense layer with one `row` of its biases.
#[inline(always)]
pub(super) fn layer<const IN: usize, const OUT: usize>(
    weights: &Table,
    biases: &Table,
    row: usize,
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut outputs = biases.weights.as_chunks().0[row];
    for (output, weights) in outputs.iter_mut().zip(weights.weights.as_chunks::<IN>().0) {
        *output += dot(inputs, weights);
    }
    outputs
}

/// Adds a [`layer`]'s gradient, and returns the errors of its inputs.
#[inline(always)]
pub(super) fn layer_backward<const IN: usize, const OUT: usize>(
    table: &mut Table,
    biases: &mut Table,
    row: usize,
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut biases.gradient[row * OUT..][..OUT], errors, 1.0);
    let (inputs, mut input_errors) = (*inputs, [0.0; IN]);
    let rows = table.weights.as_chunks::<IN>().0.iter().zip(table.gradient.as_chunks_mut::<IN>().0);
    for ((weights, gradient), &error) in rows.zip(errors) {
        add_scaled(gradient, &inputs, error);
        add_scaled(&mut input_errors, weights, error);
    }
    input_errors
}

#[inline(always)]
pub(super) fn clip<const N: usize>(values: &mut [f32; N], [floor, ceiling]: [f32; 2]) {
    for value in values {
        *value = value.clamp(floor, ceiling);
    }
}

/// No error passes back through an output that was clipped.
#[inline(always)]
pub(super) fn clip_backward(errors: &mut [f32], outputs: &[f32], [floor, ceiling]: [f32; 2]) {
    for (error, &output) in errors.iter_mut().zip(outputs) {
        *error = if (output > floor) & (output < ceiling) { *error } else { 0.0 };
    }
}

/// In eight running sums, since the compiler may not reorder one into vectors.
#[inline(always)]
pub(super) fn dot<const N: usize>(left: &[f32; N], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right[..N].as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
