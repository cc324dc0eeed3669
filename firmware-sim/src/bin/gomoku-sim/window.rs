//! A desktop window that shows a frame, scaled by a whole number, and collects input.

use std::collections::VecDeque;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use embedded_graphics::prelude::{IntoStorage, OriginDimensions, Point, Size};
use gomoku256_core::controller::Command;
use gomoku256_firmware_sim::{Button, Finger, Input};
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{self, WindowId};

use crate::frame::{Frame, Panel};
use crate::keys::{self, Action};

/// The window opens at the largest scale that stays within this.
const OPENING_LIMIT: Size = Size::new(1024, 720);

/// How far a touchpad scrolls for one click of the knob.
const PIXELS_PER_CLICK: f64 = 40.0;

/// An LED that is off can still be seen.
const UNLIT_LAMP: u32 = 0x0C0C0C;

type Handle = Rc<window::Window>;

pub(crate) struct Window {
    pub(crate) frame: Frame,
    pub(crate) inputs: VecDeque<Input>,
    /// Set once the window is to close, with the error if one is the cause.
    pub(crate) ending: Option<Result<(), String>>,
    surface: Option<Surface<Handle, Handle>>,
    /// The frame's pixel under the mouse.
    mouse: Option<Point>,
    role: Role,
    /// The part of a click that the wheel has turned.
    turned: f64,
}

/// What the mouse stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Pointer,
    /// It does nothing until it presses.
    Finger,
    /// The wheel turns it, and a click presses it.
    Knob,
}

impl Window {
    pub(crate) fn new(frame: Frame, role: Role) -> Self {
        Self {
            frame,
            inputs: VecDeque::new(),
            ending: None,
            surface: None,
            mouse: None,
            role,
            turned: 0.0,
        }
    }

    pub(crate) fn request_redraw(&self) {
        if let Some(surface) = &self.surface {
            surface.window().request_redraw();
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Box<dyn Error>> {
        let size = self.frame.size();
        let opening = size * scale_within(size, OPENING_LIMIT);
        let attributes = window::Window::default_attributes()
            .with_title("gomoku-sim")
            .with_inner_size(LogicalSize::new(opening.width, opening.height))
            .with_min_inner_size(PhysicalSize::new(size.width, size.height));
        let handle = Rc::new(event_loop.create_window(attributes)?);
        self.surface = Some(Surface::new(&Context::new(handle.clone())?, handle)?);
        Ok(())
    }

    fn size(&self) -> Size {
        let size = self.surface.as_ref().map(|surface| surface.window().inner_size());
        size.map_or(Size::zero(), |size| Size::new(size.width, size.height))
    }

    /// The frame's top left corner in the window, and its scale.
    fn placement(&self) -> (Point, i32) {
        let (frame, window) = (self.frame.size(), self.size());
        let scale = scale_within(frame, window);
        (Point::zero() + window.saturating_sub(frame * scale) / 2, scale as i32)
    }

    fn present(&mut self) -> Result<(), Box<dyn Error>> {
        let (size, (corner, scale)) = (self.size(), self.placement());
        let (Some(surface), Some(width), Some(height)) =
            (&mut self.surface, NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        buffer.fill(0);
        let (frame, scale) = (&self.frame, scale as usize);
        let has_lamps = frame.panel == Panel::Leds && scale >= 5;
        // In halves of a pixel, from the lamp's middle.
        let is_in_lamp = |x: usize, y: usize| {
            let [dx, dy] = [x, y].map(|at| (2 * at + 1).abs_diff(scale));
            dx * dx + dy * dy <= (scale - scale / 8).pow(2)
        };
        let rows = &mut buffer[corner.y as usize * size.width as usize..];
        for (rows, y) in rows.chunks_mut(size.width as usize * scale).zip(0..frame.size().height) {
            let colors: Vec<_> =
                (0..frame.size().width).map(|x| frame.seen_at(x, y).into_storage()).collect();
            for (line, row) in rows.chunks_mut(size.width as usize).enumerate() {
                for (dots, &color) in row[corner.x as usize..].chunks_mut(scale).zip(&colors) {
                    if has_lamps {
                        let lamp =
                            dots.iter_mut().enumerate().filter(|&(x, _)| is_in_lamp(x, line));
                        lamp.for_each(|(_, dot)| {
                            *dot = if color == 0 { UNLIT_LAMP } else { color }
                        });
                    } else {
                        dots.fill(color);
                    }
                }
            }
        }
        Ok(buffer.present()?)
    }

    fn hover(&mut self, PhysicalPosition { x, y }: PhysicalPosition<f64>) {
        let (corner, scale) = self.placement();
        let at = Point::new(x as i32, y as i32) - corner;
        let pixel = Point::new(at.x.div_euclid(scale), at.y.div_euclid(scale));
        // A window that opens under a resting mouse hears of it too, and keeps its cursor.
        if self.mouse.replace(pixel).is_none_or(|before| before == pixel) {
            return;
        }
        match self.role {
            Role::Finger => return self.inputs.push_back(Finger::Moved(pixel).into()),
            Role::Knob => return,
            Role::Pointer => {}
        }
        if let Some(Input::Hover(_)) = self.inputs.back() {
            self.inputs.pop_back();
        }
        self.inputs.push_back(Input::Hover(pixel));
    }

    fn turn(&mut self, delta: MouseScrollDelta) {
        self.turned += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_CLICK,
        };
        let button = if self.turned > 0.0 { Button::Right } else { Button::Left };
        self.inputs.extend((0..self.turned.abs() as u8).map(|_| Input::from(button)));
        self.turned = self.turned.fract();
    }

    fn end(&mut self, result: Result<(), Box<dyn Error>>) {
        self.ending = Some(result.map_err(|error| error.to_string()));
        // Stops a search that is running.
        self.inputs.push_back(Command::Cancel.into());
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Err(error) = self.open(event_loop) {
            self.end(Err(error));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.end(Ok(())),
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.present() {
                    self.end(Err(error));
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                match keys::action(&event) {
                    Some(Action::Input(input)) => self.inputs.push_back(input),
                    Some(Action::Quit) => self.end(Ok(())),
                    None => {}
                }
            }
            WindowEvent::CursorMoved { position, .. } => self.hover(position),
            WindowEvent::MouseWheel { delta, .. } if self.role == Role::Knob => self.turn(delta),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. }
                if self.role == Role::Finger =>
            {
                let finger = if state.is_pressed() {
                    self.mouse.map(Finger::Down)
                } else {
                    Some(Finger::Up)
                };
                self.inputs.extend(finger.map(Input::from));
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left if self.role == Role::Knob => {
                    self.inputs.push_back(Button::Select.into())
                }
                MouseButton::Left => self.inputs.extend(self.mouse.map(Input::Touch)),
                MouseButton::Right => self.inputs.push_back(Button::Menu.into()),
                _ => {}
            },
            _ => {}
        }
    }
}

fn scale_within(frame: Size, room: Size) -> u32 {
    (room.width / frame.width).min(room.height / frame.height).max(1)
}
