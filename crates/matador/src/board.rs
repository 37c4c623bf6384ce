//! The board, as data.

use crate::Group::{Blue, Green, Grey, Orange, Purple, Red, White, Yellow};
use crate::{Deed, Field, Group, Kind, Money};

pub(crate) struct Square {
    pub name: &'static str,
    pub kind: Kind,
    pub deed: Option<Deed>,
}

pub(crate) static BOARD: [Square; Field::COUNT] = [
    special("Start", Kind::Start),
    street("Rødovrevej", Blue, 1200, 1000, &[50, 250, 750, 2250, 4000, 6000]),
    special("Prøv lykken", Kind::Chance),
    street("Hvidovrevej", Blue, 1200, 1000, &[50, 250, 750, 2250, 4000, 6000]),
    special("Betal indkomstskat", Kind::IncomeTax),
    shipping("Helsingør-Helsingborg"),
    street("Roskildevej", Orange, 2000, 1000, &[100, 600, 1800, 5400, 8000, 11000]),
    special("Prøv lykken", Kind::Chance),
    street("Valby Langgade", Orange, 2000, 1000, &[100, 600, 1800, 5400, 8000, 11000]),
    street("Allégade", Orange, 2400, 1000, &[150, 800, 2000, 6000, 9000, 12000]),
    special("På besøg i fængsel", Kind::Jail),
    street("Frederiksberg Allé", Green, 2800, 2000, &[200, 1000, 3000, 9000, 12500, 15000]),
    brewery("Tuborg"),
    street("Bülowsvej", Green, 2800, 2000, &[200, 1000, 3000, 9000, 12500, 15000]),
    street("Gl. Kongevej", Green, 3200, 2000, &[250, 1250, 3750, 10000, 14000, 18000]),
    shipping("Mols-Linien"),
    street("Bernstorffsvej", Grey, 3600, 2000, &[300, 1400, 4000, 11000, 15000, 19000]),
    special("Prøv lykken", Kind::Chance),
    street("Hellerupvej", Grey, 3600, 2000, &[300, 1400, 4000, 11000, 15000, 19000]),
    street("Strandvejen", Grey, 4000, 2000, &[350, 1600, 4400, 12000, 16000, 20000]),
    special("Parkering", Kind::Parking),
    street("Trianglen", Red, 4400, 3000, &[350, 1800, 5000, 14000, 17500, 21000]),
    special("Prøv lykken", Kind::Chance),
    street("Østerbrogade", Red, 4400, 3000, &[350, 1800, 5000, 14000, 17500, 21000]),
    street("Grønningen", Red, 4800, 3000, &[400, 2000, 6000, 15000, 18500, 22000]),
    shipping("Gedser-Rostock"),
    street("Bredgade", White, 5200, 3000, &[450, 2200, 6600, 16000, 19500, 23000]),
    street("Kgs. Nytorv", White, 5200, 3000, &[450, 2200, 6600, 16000, 19500, 23000]),
    brewery("Coca-Cola"),
    street("Østergade", White, 5600, 3000, &[500, 2400, 7200, 17000, 20500, 24000]),
    special("De fængsles", Kind::GoToJail),
    street("Amagertorv", Yellow, 6000, 4000, &[550, 2600, 7800, 18000, 22000, 25000]),
    street("Vimmelskaftet", Yellow, 6000, 4000, &[550, 2600, 7800, 18000, 22000, 25000]),
    special("Prøv lykken", Kind::Chance),
    street("Nygade", Yellow, 6400, 4000, &[600, 3000, 9000, 20000, 24000, 28000]),
    shipping("Rødby-Puttgarden"),
    special("Prøv lykken", Kind::Chance),
    street("Frederiksberggade", Purple, 7000, 4000, &[700, 3500, 10000, 22000, 26000, 30000]),
    special("Ekstraordinær statsskat", Kind::StateTax),
    street("Rådhuspladsen", Purple, 8000, 4000, &[1000, 4000, 12000, 28000, 34000, 40000]),
];

/// Each group's fields, a bit for each.
pub(crate) const GROUPS: [u64; Group::ALL.len()] = {
    let (mut groups, mut index) = ([0; _], 0);
    while index < Field::COUNT {
        if let Some(deed) = &BOARD[index].deed {
            groups[deed.group as usize] |= 1 << index;
        }
        index += 1;
    }
    groups
};

const fn special(name: &'static str, kind: Kind) -> Square {
    Square { name, kind, deed: None }
}

const fn street(
    name: &'static str,
    group: Group,
    price: Money,
    house_price: Money,
    rents: &'static [Money; 6],
) -> Square {
    let deed = Deed { house_price, resale: house_price / 2, ..deed(group, price, rents) };
    Square { name, kind: Kind::Street, deed: Some(deed) }
}

const fn shipping(name: &'static str) -> Square {
    let deed = deed(Group::Shipping, 4000, &[500, 1000, 2000, 4000]);
    Square { name, kind: Kind::Shipping, deed: Some(deed) }
}

const fn brewery(name: &'static str) -> Square {
    Square { name, kind: Kind::Brewery, deed: Some(deed(Group::Brewery, 3000, &[100, 200])) }
}

const fn deed(group: Group, price: Money, rents: &'static [Money]) -> Deed {
    let loan = price / 2;
    // A tenth of the loan, rounded up to whole hundreds.
    let interest = (loan + 999) / 1000 * 100;
    Deed { group, price, house_price: 0, resale: 0, rents, loan, redemption: loan + interest }
}
