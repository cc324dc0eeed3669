//! gomoku256 on an ESP32-C3 with a 128x64 SSD1306 on I2C and a rotary knob.

#![no_std]
#![no_main]

mod knob;

use esp_bootloader_esp_idf::partitions::{self, DataPartitionSubType, PartitionType};
use esp_hal::clock::CpuClock;
use esp_hal::gpio::Pin;
use esp_hal::i2c::master::{Config, I2c};
use esp_hal::rng::Rng;
use esp_hal::time::{Instant, Rate};
use esp_hal::timer::timg::TimerGroup;
use esp_hal::{Blocking, interrupt};
use esp_storage::FlashStorage;
use gomoku256_core::controller::{Controller, Settings};
use gomoku256_core::engine::{Engine, Slot};
use gomoku256_firmware_sim::{App, Device, Input, Oled, Store};
use panic_halt as _;
use ssd1306::mode::BufferedGraphicsMode;
use ssd1306::prelude::{DisplayConfig, DisplayRotation, DisplaySize128x64, I2CInterface};
use ssd1306::{I2CDisplayInterface, Ssd1306};
use static_cell::ConstStaticCell;

// The boot loader starts only an image that has this.
esp_bootloader_esp_idf::esp_app_desc!();

/// After this long with no input, the screen goes off: an OLED wears where it is lit.
const DOZE_MS: u32 = 2 * 60_000;
/// 128 KiB.
const TABLE_SLOTS: usize = 1 << 14;

type Panel = Ssd1306<
    I2CInterface<I2c<'static, Blocking>>,
    DisplaySize128x64,
    BufferedGraphicsMode<DisplaySize128x64>,
>;

struct Board {
    panel: Panel,
    store: Option<Store<FlashStorage<'static>>>,
}

impl Device for Board {
    type Display = Panel;

    fn display(&mut self) -> &mut Panel {
        &mut self.panel
    }

    fn flush(&mut self) -> Result<(), display_interface::DisplayError> {
        self.panel.flush()
    }

    fn input(&mut self) -> Option<Input> {
        knob::next_press().map(Input::from)
    }

    fn millis(&mut self) -> u32 {
        millis()
    }

    fn save(&mut self, controller: &Controller) -> bool {
        self.store.as_mut().is_some_and(|store| store.save(controller).is_ok())
    }
}

#[esp_hal::main]
fn main() -> ! {
    static TABLE: ConstStaticCell<[Slot; TABLE_SLOTS]> =
        ConstStaticCell::new([Slot::EMPTY; TABLE_SLOTS]);

    let chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    // GPIO2, 8 and 9 choose how the chip starts, so nothing is wired to them.
    let contacts = [chip.GPIO0.degrade(), chip.GPIO1.degrade(), chip.GPIO3.degrade()];
    knob::start(contacts, TimerGroup::new(chip.TIMG0).timer0);
    let bus = I2c::new(chip.I2C0, Config::default().with_frequency(Rate::from_khz(400))).unwrap();
    let interface = I2CDisplayInterface::new(bus.with_sda(chip.GPIO5).with_scl(chip.GPIO6));
    let mut panel = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    // The panel may take longer to power up than the chip.
    while panel.init().is_err() {}

    let mut store = open_store(FlashStorage::new(chip.FLASH));
    let stored = store.as_mut().and_then(|store| store.load().ok().flatten());
    let controller = stored.unwrap_or_else(|| Controller::new(Settings::default()));
    let engine = Engine::new(TABLE.take(), Rng::new().random().into());
    let mut app = App::new(Oled::new(Oled::MIN_SIZE).unwrap(), controller, engine);
    app.enable_club();
    app.enable_knob();
    app.doze_after(DOZE_MS);
    #[cfg(feature = "chinese")]
    app.set_language(gomoku256_firmware_sim::Language::Chinese);

    let (mut board, mut is_on) = (Board { panel, store }, true);
    loop {
        // After an error the next call draws everything again.
        let _ = app.poll(&mut board);
        if is_on == app.is_dozing() && board.panel.set_display_on(!is_on).is_ok() {
            is_on = !is_on;
        }
        // The knob's timer ends this within a millisecond.
        interrupt::wait_for_interrupt();
    }
}

/// On the `nvs` partition, which every usual partition table has, and which nothing else here uses.
fn open_store(mut flash: FlashStorage<'static>) -> Option<Store<FlashStorage<'static>>> {
    let mut bytes = [0; partitions::PARTITION_TABLE_MAX_LEN];
    let table = partitions::read_partition_table(&mut flash, &mut bytes).ok()?;
    let nvs = table.find_partition(PartitionType::Data(DataPartitionSubType::Nvs)).ok()??;
    Store::new(flash, nvs.offset()..nvs.offset() + nvs.len()).ok()
}

fn millis() -> u32 {
    Instant::now().duration_since_epoch().as_millis() as u32
}
